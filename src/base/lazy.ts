/** Makes a value when it is first asked for. It is for what would slow every start, though few runs need it. */
export function lazy<Value extends object>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => {
    made ??= make();
    return made;
  };
}
