// One game is open at a time, and the address names it. Leaving it returns to whatever opened it.
let current = null; // the open game
let opener = null; // the link or heading that opened it; none if the page was loaded at the game
let openedForPrint = [];

const idOf = (game) => game.firstElementChild.id;
const gameNamed = (hash) => document.getElementById(hash.slice(1))?.closest("[data-moves]");

function bringBack(element) {
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: "center", inline: "center" });
}

// Makes the page match the address.
function follow() {
  const [was, game] = [current, gameNamed(location.hash)];
  current = game;
  if (was && was !== game) was.open = false;
  if (game) {
    game.closest(".round").open = game.open = true;
    if (!game.querySelector(".viewer")) addViewer(game);
    game.firstElementChild.focus({ preventScroll: true });
    game.scrollIntoView();
  } else if (was && opener && location.hash === opener.hash) {
    const { element } = opener;
    requestAnimationFrame(() => bringBack(element)); // after the browser's own scrolling
  }
  if (!game) opener = null;
}

// Going from one game to another adds no step, so Back always leaves the games.
function enter(game, element) {
  if (!current || opener) opener = { element, hash: opener?.hash ?? location.hash };
  if (game === current) follow();
  else if (current) location.replace(`#${idOf(game)}`);
  else location.hash = idOf(game);
}

function leave() {
  if (opener) return history.back();
  history.replaceState(null, "", location.href.split("#")[0]);
  follow();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="#g"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  enter(gameNamed(link.hash), link);
});

// "toggle" does not bubble, so it is caught on its way down.
document.addEventListener(
  "toggle",
  ({ target }) => {
    if (!target.matches("[data-moves]") || openedForPrint.length) return;
    if (target.open && target !== current) enter(target, target.firstElementChild);
    else if (!target.open && target === current) leave();
  },
  true,
);

addEventListener("beforeprint", () => {
  openedForPrint = [...document.querySelectorAll(":is(.round, [data-moves]):not([open])")];
  for (const each of openedForPrint) each.open = true;
});
addEventListener("afterprint", () => {
  for (const each of openedForPrint.splice(0)) each.open = false;
});
addEventListener("hashchange", follow);
follow();
