// Turns a game's text into a board that can be stepped through, when the game is first opened.
const data = JSON.parse(document.getElementById("data").textContent);
const { words } = data;
const FLAG = 128; // on a move's origin for checkmate, and on its target for check
const FIGURES = { k: "♚", q: "♛", r: "♜", b: "♝", n: "♞", p: "♟\uFE0E" };
const KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "next", End: "last" };

const sideOf = (piece) => (piece < "a" ? "red" : "black");
const fill = (sentence, values) => sentence.replace(/\{(\w+)\}/g, (_, name) => values[name]);
const percent = (share) => `${100 * share}%`;

// Every position of a game, with the move that led to it.
function positionsOf(game, text) {
  const bytes = Uint8Array.from(atob(game.dataset.moves), (byte) => byte.charCodeAt(0));
  const positions = [{ cells: [...(game.dataset.start ?? data.start)] }];
  let number;
  for (const word of text.split(" ").filter(Boolean)) {
    if (/^\d+[.…]$/.test(word)) {
      number = parseInt(word);
      continue;
    }
    const at = 2 * (positions.length - 1);
    const [origin, target] = [bytes[at] % FLAG, bytes[at + 1] % FLAG];
    const cells = [...positions.at(-1).cells];
    const [piece, taken] = [cells[origin], cells[target]];
    [cells[origin], cells[target]] = [".", piece];
    const check = bytes[at] >= FLAG ? words.mate : bytes[at + 1] >= FLAG && words.check;
    positions.push({ cells, number, text: word, origin, target, piece, taken, check });
  }
  return positions;
}

// The same for chess and gomoku, where the page is given each move's words and changed cells.
function gridPositionsOf(game) {
  const positions = [{ cells: [...game.dataset.start], changed: {} }];
  for (const [number, text, spoken, changed] of JSON.parse(game.dataset.moves)) {
    const cells = Object.assign([...positions.at(-1).cells], changed);
    const piece = Object.values(changed).find((each) => each !== ".");
    positions.push({ cells, number, text, spoken, changed, piece });
  }
  return positions;
}

function gridPoints(cells) {
  const size = Math.sqrt(cells.length);
  return cells.map((_, n) => String.fromCharCode(97 + (n % size)) + (1 + Math.floor(n / size)));
}

function drawGrid(board, { cells, changed }, flipped) {
  const [size, points] = [Math.sqrt(cells.length), gridPoints(cells)];
  const stones = data.order === "Ss";
  board.className = `board grid ${stones ? "stones" : "squares"}`;
  board.style.setProperty("--size", size);
  board.replaceChildren();
  for (let n = 0; n < cells.length; n++) {
    const shown = flipped ? cells.length - 1 - n : n;
    const [column, row] = [shown % size, size - 1 - Math.floor(shown / size)];
    const square = row * size + column;
    const cell = board.appendChild(document.createElement("i"));
    cell.classList.toggle("dark", (row + column) % 2 === 0);
    cell.classList.toggle("changed", square in changed);
    if (n % size === 0 || n >= cells.length - size) cell.dataset.point = points[square];
    if (cells[square] === ".") continue;
    const piece = cell.appendChild(document.createElement("b"));
    piece.className = sideOf(cells[square]);
    piece.textContent = FIGURES[cells[square].toLowerCase()] ?? "";
  }
}

function spokenMove({ number, text, origin, target, piece, taken, check, spoken }) {
  if (!piece) return words.start;
  if (spoken) return `${number}. ${spoken}`;
  const side = sideOf(piece);
  const move = fill(words.move, {
    side: data.sides[side],
    piece: data.pieces[piece],
    origin: data.points[origin],
    target: data.points[target],
    text,
  });
  const capture = taken !== "." && fill(words.capture, { piece: data.pieces[taken] });
  return [`${number}.`, move, capture, check].filter(Boolean).join(" ");
}

function spokenSide(cells, side) {
  const groups = [];
  const names = data.grid ? gridPoints(cells) : data.points;
  for (const piece of data.order) {
    const points = names.filter((_, square) => cells[square] === piece);
    if (sideOf(piece) === side && points.length) {
      groups.push(fill(words.group, { piece: data.pieces[piece], points: points.join(words.comma) }));
    }
  }
  return fill(words.side, { side: data.sides[side], pieces: groups.join(words.semicolon) });
}

function drawBoard(board, { cells, origin, target, piece, check }, flipped, marks) {
  const [width, height] = data.size;
  board.style.aspectRatio = `${width} / ${height}`;
  board.classList.toggle("flipped", flipped);
  board.replaceChildren();
  const put = (name, square) => {
    const [x, y] = data.corners[flipped ? cells.length - 1 - square : square];
    Object.assign(board.appendChild(document.createElement("span")).style, {
      left: percent(x / width),
      top: percent(y / height),
      width: percent(data.cell / width),
      backgroundPositionX: percent(data.sprites.indexOf(name) / (data.sprites.length - 1)),
    });
  };
  cells.forEach((each, square) => each !== "." && put(`${marks} ${each}`, square));
  if (piece) {
    put("left", origin);
    put("arrived", target);
  }
  if (check) put("check", cells.indexOf(sideOf(piece) === "red" ? "k" : "K"));
}

function listMoves(list, positions) {
  return positions.slice(1).map(({ number, text, piece }, index) => {
    if (number !== positions[index].number) list.append(document.createElement("li"));
    list.lastChild.value = number;
    const button = list.lastChild.appendChild(document.createElement("button"));
    Object.assign(button, { textContent: text, className: sideOf(piece), tabIndex: -1 });
    button.dataset.ply = index + 1;
    return button;
  });
}

function addViewer(game) {
  const viewer = document.getElementById("viewer").content.firstElementChild.cloneNode(true);
  const find = (selector) => viewer.querySelector(selector);
  const positions = (data.grid ? gridPositionsOf : positionsOf)(game, game.lastElementChild.textContent);
  const list = find(".moves");
  const moves = listMoves(list, positions);
  const last = moves.length;
  let ply = 0;

  const plyAfter = (step) =>
    ({ first: 0, back: Math.max(ply - 1, 0), next: Math.min(ply + 1, last), last })[step];

  function show(wanted) {
    moves[ply - 1]?.removeAttribute("aria-current");
    ply = wanted;
    moves[ply - 1]?.setAttribute("aria-current", "step");
    list.scrollTop = (moves[ply - 1]?.offsetTop ?? 0) - list.clientHeight / 2;
    const position = positions[ply];
    const marks = find("[name=western]").checked ? "western" : "chinese";
    (data.grid ? drawGrid : drawBoard)(find(".board"), position, find("[name=flip]").checked, marks);
    find(".said").textContent = spokenMove(position);
    const sides = ["red", "black"].map((side) => spokenSide(position.cells, side));
    const lines = [...(data.frame ?? []), ...sides].map((textContent) =>
      Object.assign(document.createElement("p"), { textContent }),
    );
    find(".position div").replaceChildren(...lines);
    // A button that is really disabled would drop the keyboard's focus.
    for (const button of find(".steps").children) {
      button.setAttribute("aria-disabled", plyAfter(button.dataset.step) === ply);
    }
  }

  viewer.addEventListener("change", () => show(ply));
  viewer.addEventListener("click", ({ target: { dataset } }) => {
    if (dataset.step) show(plyAfter(dataset.step));
    if (dataset.ply) show(Number(dataset.ply));
  });
  game.addEventListener("keydown", (event) => {
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!game.open || modified || !KEYS[event.key]) return;
    event.preventDefault();
    show(plyAfter(KEYS[event.key]));
  });
  game.append(viewer);
  show(0);
}
