// A player's hand on their own phone. It is read from the address's fragment, which no server is sent:
//   hand.html#cards=88.12.40.7.63&played=AC&name=Ada&exchange=2      (or cards=QH.10S…)
// It imports nothing, since only what hand.html links to is kept for offline use.
const LETTERS = "ABCDE";
const NUMBER = /^([1-9]\d?|100)$/;
const PLAYING_CARD = /^([2-9JQKA]|10)[CDHS]$/;
const SUITS = { C: ["♣", "clubs"], D: ["♦", "diamonds"], H: ["♥", "hearts"], S: ["♠", "spades"] };
const RANKS = { J: "jack", Q: "queen", K: "king", A: "ace" };
const KEY = `${margins.prefix}greyed`;

const find = (selector) => document.querySelector(selector);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Null unless it is a whole hand. The exchange comes last, so a link that was cut short lacks it. */
function read(fragment) {
  const fields = new URLSearchParams(fragment);
  const [faces, played, name, exchange] = ["cards", "played", "name", "exchange"].map((key) => fields.get(key) ?? "");
  const cards = faces.split(".");
  const whole =
    cards.length <= LETTERS.length &&
    new Set(cards).size === cards.length &&
    [NUMBER, PLAYING_CARD].some((deck) => cards.every((card) => deck.test(card))) &&
    [...played].every((letter) => LETTERS.slice(0, cards.length).includes(letter)) &&
    /^[1-9]\d{0,8}$/.test(exchange);
  return whole ? { cards, played, name, exchange } : null;
}

function recallGreyed(hand) {
  try {
    const { fragment, letters } = JSON.parse(localStorage.getItem(KEY));
    if (fragment === location.hash) return new Set(letters);
  } catch {
    // Nothing is kept yet, or storage is blocked.
  }
  return new Set(hand.played);
}

function rememberGreyed(greyed) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ fragment: location.hash, letters: [...greyed] }));
  } catch {
    // The cards then stay grey until a reload.
  }
}

function cardFace(card) {
  const rank = card.slice(0, -1);
  const [sign, suit] = SUITS[card.at(-1)] ?? [];
  // The variation selector keeps a suit from turning into an emoji.
  const shown = suit ? `${rank}${sign}\ufe0e` : card;
  const face = element("span", { className: "card" }, element("span", { className: "pip" }, shown));
  face.dataset.corner = shown;
  face.classList.toggle("suited", Boolean(suit));
  face.classList.toggle("red", /[DH]$/.test(card));
  face.setAttribute("role", "img");
  face.setAttribute("aria-label", suit ? `${RANKS[rank] ?? rank} of ${suit}` : card);
  return face;
}

function cardButton(card, letter, greyed) {
  const caption = element("span", { className: "letter" });
  const button = element("button", { type: "button" }, cardFace(card), caption);
  function mark() {
    const played = greyed.has(letter);
    caption.textContent = played ? `${letter} · played` : letter;
    button.classList.toggle("spent", played);
  }
  button.addEventListener("click", () => {
    if (!greyed.delete(letter)) greyed.add(letter);
    rememberGreyed(greyed);
    mark();
  });
  mark();
  return button;
}

function show() {
  const fragment = location.hash.slice(1);
  const hand = read(fragment);
  const greyed = hand && recallGreyed(hand);
  const why = fragment ? "This link does not hold a whole hand. It may have been cut short." : "There are no cards in this link.";
  find("h1").replaceChildren(...(hand?.name ? [element("bdi", {}, hand.name), "’s hand"] : ["Your hand"]));
  find("#exchange").textContent = hand ? `Exchange ${hand.exchange}` : "";
  find("#problem").textContent = hand ? "" : `${why} On the tablet, tap your cards, then “Use a phone”, and scan the code.`;
  find("#cards").replaceChildren(...(hand?.cards ?? []).map((card, place) => cardButton(card, LETTERS[place], greyed)));
  find("#cards").hidden = find("#how").hidden = !hand;
}

async function keepOffline() {
  const registration = await navigator.serviceWorker.register("sw.js", { scope: "hand.html" });
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  const version = import.meta.url.match(/app-(\w+)\/js\/hand\.js/)[1];
  function check() {
    if (worker.state !== "activated") return;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => data.complete && (document.documentElement.dataset.offline = "ready");
    worker.postMessage({ ask: "status", version }, [port2]);
  }
  worker.addEventListener("statechange", check);
  check();
}

addEventListener("hashchange", show);
show();
keepOffline().catch(() => {}); // Plain HTTP or blocked storage: the page works all the same, but only online.
