// Plays a glider in a <life-board>, and on a canvas that has no size in CSS. Whoever imports this defines the tag.
const nextFrame = () => new Promise(requestAnimationFrame);

function paintedPixels(canvas) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return data.filter((value, index) => index % 4 === 3 && value).length;
}

export async function probeElement(animate) {
  const board = Object.assign(document.createElement("life-board"), { textContent: "bo$2bo$3o!" });
  for (const name of ["autoplay", "controls"]) board.setAttribute(name, "");
  const canvas = Object.assign(document.createElement("canvas"), { width: 200, height: 100 });
  document.body.append(board, canvas);
  while (board.life.generation < 2) await nextFrame();
  board.player.pause();
  animate(board.life, canvas, { paused: true, deadColor: "transparent" });
  for (let frame = 0; frame < 3; frame++) await nextFrame();
  const cells = [board.shadowRoot.querySelector("canvas"), canvas].map((each) => paintedPixels(each) / 16 ** 2);
  return { cells, size: [canvas.clientWidth, canvas.clientHeight] };
}
