// The player's place, kept through a change of the scene.
import type { Timeline } from "../../picture/timeline.js";

/** The step of `after` with the nearest move in the same shot. A story has several: the nearest of those. */
export function sameStep(before: Timeline, step: number, after: Timeline): number {
  const { shot, move } = before.steps[step];
  const same = sameShot(before, shot, after);
  const expected = after.shots[same].step + step - before.shots[shot].step;
  const distances = after.steps.map((other, index) =>
    other.shot === same ? Math.abs(other.move - move) * after.steps.length + Math.abs(index - expected) : Infinity,
  );
  return distances.indexOf(distances.reduce((a, b) => Math.min(a, b)));
}

/** The shot of `after` that is most like one of `before`. Of equals, the one that has moved least. */
function sameShot(before: Timeline, shot: number, after: Timeline): number {
  const traits = ({ shots, steps }: Timeline, index: number): string[] => {
    const descriptions = steps.filter((step) => step.shot === index).map((step) => step.description);
    return [shots[index].title, descriptions[0], descriptions.slice(1).join()];
  };
  const wanted = traits(before, shot);
  const likeness = after.shots.map((_, index) => {
    const shared = traits(after, index).filter((trait, at) => trait && trait === wanted[at]).length;
    return shared - Math.abs(index - shot) / (before.shots.length + after.shots.length);
  });
  return likeness.indexOf(Math.max(...likeness));
}
