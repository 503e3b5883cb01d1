/** The bundler gives a scene's file as its text. */
declare module "*.yaml" {
  const text: string;
  export default text;
}
