// The lesson as the first release shipped it, which stays as it is so that builds can be compared.
import { defineScene } from "gamereel";

export default defineScene({
  title: "A Sprouts lesson",
  game: "sprouts",
  players: "Alice, Bob",
  size: "960x540",
  output: [{ path: "sprouts-lesson.pptx", size: "1280x720" }, "sprouts-lesson.slides.html", "sprouts-lesson.html"],
  shots: [
    { title: "A Sprouts lesson", text: "A game for two players and one pencil, by John Conway and Michael Paterson" },
    {
      title: "The rules",
      n: 3,
      moves: "1(4)2 1(5)1[3]",
      illegal: "2-3",
      labels: true,
      layout: "paper",
      pause: 1.8,
      markdown: `1. Join two spots, or a spot to itself.
2. Put a new spot on your curve.

- A curve may not cross a line or pass through a spot.
- At most three lines meet at a spot.
- Whoever cannot move loses.`,
      notes: "Let pairs play a few games on three spots, and collect the lengths on the board.",
    },
    {
      title: "Lives: why every game ends",
      n: 3,
      strategy: "longest",
      meter: true,
      slides: [0, 1, "last"],
      markdown: `A spot has three **lives**, less one for each line at it.

- $n$ spots start with $3n$ lives.
- A move spends two and brings one, so $m$ moves leave $3n-m$.
- The newest spot still has its life.

So $3n-m \\ge 1$, and $m \\le 3n-1$.`,
    },
    {
      kind: "still",
      title: "Survivors and their dead neighbours",
      n: 3,
      seed: 10,
      status: false,
      highlight: [
        { nodes: ["survivors"], text: "survivor" },
        { nodes: ["neighbours"], color: "mediumorchid", text: "neighbour" },
      ],
      markdown: `A **survivor** is alive at the end.

- It has one life, or it could loop.
- No other live spot touches its regions, or they could be joined.
- So its two **neighbours** are dead: the spots next to it or, if both its lines go to one spot, that spot and the next.`,
    },
    {
      kind: "still",
      title: "No game is shorter than $2n$",
      n: 3,
      strategy: "shortest",
      status: false,
      highlight: [{ nodes: ["survivors"] }, { nodes: ["neighbours"], color: "mediumorchid" }],
      markdown: `A neighbour has three corners, and at least two lie in its survivor's regions. So no two survivors share one.

There are $3n-m$ survivors, each with two neighbours, among $n+m$ spots:

$$3(3n-m) \\le n+m,$$

which gives $m \\ge 2n$.`,
      caption: "Three survivors, after {moves} moves.",
      notes: "Two survivors with one neighbour would share a corner of it, and so a region, and could be joined.",
    },
    {
      kind: "table",
      title: "Who wins?",
      sizes: "1..6",
      only: "winner, shortest, longest",
      caption: "Alice seems to win just when $n \\bmod 6$ is 3, 4 or 5. That is a conjecture.",
      notes: "The conjecture is by Applegate, Jacobson and Sleator.",
    },
    {
      kind: "puzzle",
      title: "Your turn",
      n: 3,
      labels: true,
      notes: "sprouts-worksheet.yaml has six more, with a key.",
    },
    {
      title: "Brussels Sprouts",
      game: "brussels",
      n: 2,
      regions: true,
      slides: [0, 1, 4, "last"],
      markdown: `Join two free arms, and cross your curve with a stroke.

- A move uses two arms and makes two, so $n$ crosses always give $4n$.
- Each border of a region has a free arm, from its newest stroke.
- Play stops when no region has two. Then there are $4n$ regions, with one border each, so the drawing is in one piece.`,
      caption: "Free arms: {count.arms}. Regions: {count.regions}.",
    },
    {
      kind: "still",
      title: "Euler's formula decides the game",
      game: "brussels",
      n: 2,
      regions: true,
      status: false,
      markdown: `| After $m$ moves | Count |
|---|--:|
| Vertices | $n+m$ |
| Edges | $2m$ |
| Regions, at the end | $4n$ |

$$(n+m)-2m+4n=2$$

So $m=5n-2$, however they play. Alice wins just when $n$ is odd.`,
      caption: "{count.vertices} vertices − {count.edges} edges + {count.regions} regions = 2",
      notes: "The outside counts as a region. Each move adds one cross, which cuts its curve into two edges.",
    },
  ],
});
