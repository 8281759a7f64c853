// Shows the pane that the host draws, and sends touches back. It knows nothing of the games.
// game/phones/messages.py is the other side.
"use strict";

const BEAT_MS = 250; // the host answers each, and stops a race's clock when they fail to come
const STALLED_MS = 1500; // of silence, after which the host has stopped a race, so the pane is hidden
const SILENT_MS = 4000;
const CONNECT_MS = 6000; // after many failures Chromium holds a new socket back for up to 5 s
const UNREACHABLE_MS = 10000; // without a link, after which the page names the likely causes
const RETRY_MS = 500;
const MOVE_MS = 15; // at most one move of a finger is sent in this time
const RESIZE_MS = 100;
const BUZZ_MS = [90, 60, 90];
const FINGERS = 2;
const WOBBLE = 8; // in CSS pixels: a finger that moves less has tapped
const [PATCH, HELD_COLOUR, HELD_OPACITY] = [0, 1, 2];
const FAREWELLS = { 4000: "switched_off", 4001: "removed", 4002: "replaced" };

const byId = (id) => document.getElementById(id);
const [pane, held, cover, form, nameField, awake] =
  ["pane", "held", "cover", "form", "name", "awake"].map(byId);

let socket = null;
let watchdog = 0;
let stalling = 0; // the timer that sets `isStalled`
let isStalled = false;
let farewell = ""; // why the host ended the link, if it did so on purpose
let lostAt = performance.now(); // when the page last had a link, or woke up
let question = null; // what the host asks of a phone without a seat; null without a link
let hasPicture = false;
let images = []; // those of the picture that is arriving
let grip = null; // from the finger to the held piece's corner, in CSS pixels
const fingers = new Map(); // by pointer id

// Remembering. A browser may forbid storage, and then a seat lasts until the page is closed.

const memory = {};

function remember(key, value) {
  memory[key] = value;
  try { localStorage.setItem(key, value); } catch {}
}

function recall(key) {
  try { return localStorage.getItem(key) ?? memory[key] ?? ""; } catch { return memory[key] ?? ""; }
}

// The link

function send(type, values) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type, ...values }));
}

function connect() {
  if (socket || document.hidden || (farewell && farewell !== "replaced")) return;
  farewell = "";
  socket = new WebSocket(`ws://${location.host}${location.pathname}socket`);
  socket.binaryType = "arraybuffer";
  socket.onopen = () => send("hello", { token: recall("token"), language, ...screenSize() });
  socket.onclose = (event) => {
    if (!question && !FAREWELLS[event.code]) checkAddress();
    drop(FAREWELLS[event.code]);
  };
  socket.onmessage = ({ data }) => {
    dropAfter(SILENT_MS);
    noteHeard();
    if (typeof data === "string") receive(JSON.parse(data));
    else images.push(decode(data));
  };
  dropAfter(CONNECT_MS);
  showCover();
}

function dropAfter(ms) {
  clearTimeout(watchdog);
  watchdog = setTimeout(drop, ms);
}

function noteHeard() {
  clearTimeout(stalling);
  stalling = setTimeout(setStalled, STALLED_MS, true);
  if (isStalled) setStalled(false);
}

function setStalled(value) {
  isStalled = value;
  showCover();
}

function drop(reason = "") {
  if (!socket) return;
  clearTimeout(watchdog);
  socket.onopen = socket.onclose = socket.onmessage = null;
  socket.close();
  if (question) lostAt = performance.now();
  [socket, farewell, question, hasPicture, images, grip] = [null, reason, null, false, [], null];
  fingers.clear();
  placeHeld();
  showCover();
  if (!reason) setTimeout(connect, RETRY_MS);
}

// A refused socket looks like a missing host, but a plain request tells the two apart.
async function checkAddress() {
  const response = await fetch("icon.svg").catch(() => null);
  if (response?.status !== 403 || question) return;
  drop();
  farewell = "old_address";
  showCover();
}

function receive(message) {
  switch (message.type) {
    case "ask":
      question = message;
      showCover();
      break;
    case "joined":
      remember("token", message.token);
      nameField.blur();
      break;
    case "language":
      chooseLanguage(message.language);
      break;
    case "buzz":
      if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZ_MS);
      break;
    case "picture":
      show(message, images.splice(0), socket).catch(() => drop());
      break;
  }
}

// The cover: the form, or why there is no link. WORDS comes from words.js, which the host writes.

const browserLanguages = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
let language = [recall("language"), ...browserLanguages].find((code) => WORDS[code]) ?? "en";

function chooseLanguage(code) {
  language = code;
  remember("language", code);
  showCover();
}

function showCover() {
  const words = WORDS[language];
  const { seats = [], longest_name: longestName, note } = question ?? {};
  const isUnreachable = !question && performance.now() - lostAt > UNREACHABLE_MS;
  document.documentElement.lang = language;
  byId("status").textContent = note ?? words[farewell || (isUnreachable ? "unreachable" : "connecting")];
  byId("which").textContent = words.which_seat;
  byId("ask").textContent = seats.length ? words.ask_newcomer : words.ask;
  byId("join").textContent = words.join;
  byId("seats").hidden = !seats.length;
  showButtons(byId("choices"), seats, (seat) => send("claim", { seat }));
  showButtons(byId("languages"), Object.keys(WORDS).map((code) => [code, WORDS[code].name]), (code) => {
    chooseLanguage(code);
    send("language", { language });
  });
  for (const button of byId("languages").children) button.ariaPressed = button.value === language;
  form.hidden = !longestName;
  if (longestName) nameField.maxLength = longestName;
  cover.hidden = hasPicture && note === undefined && !isStalled;
  followSeat();
}

// Buttons are replaced only when they differ, so that a finger that is down keeps its own.
function showButtons(parent, choices, choose) {
  if (parent.dataset.shown === JSON.stringify(choices)) return;
  parent.dataset.shown = JSON.stringify(choices);
  parent.replaceChildren(...choices.map(([value, textContent]) =>
    Object.assign(document.createElement("button"), { value, textContent, onclick: () => choose(value) })));
}

// Staying awake. Plain HTTP has no wake lock, but a phone stays on while it plays a video.

let wantsAwake = false;
// Safari counts a video only if it has sound and does not loop. This one's sound is silence.
awake.muted = !navigator.vendor.startsWith("Apple");
awake.addEventListener("timeupdate", () => {
  if (awake.currentTime > awake.duration / 2) awake.currentTime = 0;
});
// Safari would ask for ranges of a file, which the host does not serve.
fetch("awake.mp4").then((response) => response.blob()).then((video) => {
  awake.src = URL.createObjectURL(video);
  followSeat();
}).catch(() => {});

function followSeat() {
  const isGone = farewell || (!question && performance.now() - lostAt > UNREACHABLE_MS);
  wantsAwake = !isGone && (wantsAwake || hasPicture);
  if (!wantsAwake) awake.pause();
  else if (awake.paused) awake.play().catch(() => {}); // refused until the page has been tapped
}

// Browsers allow both of these only at a tap. The extra entry in the history catches the swipe
// from an edge that Android takes as Back.
function holdOn() {
  wantsAwake = true;
  followSeat();
  if (!history.state) history.pushState("playing", "");
}

function screenSize() {
  const side = (length) => Math.min(4096, Math.max(200, Math.round(length)));
  const density = Math.min(1000, Math.max(10, Math.round(100 * devicePixelRatio)));
  return { width: side(pane.clientWidth), height: side(pane.clientHeight), density };
}

// Pictures

async function decode(data) {
  const header = new DataView(data);
  const bitmap = await createImageBitmap(new Blob([data.slice(5)], { type: "image/jpeg" }));
  return { layer: header.getUint8(0), x: header.getUint16(1), y: header.getUint16(3), bitmap };
}

// Draws all of a picture's patches at once, and only then asks for the next picture.
async function show(picture, decoding, link) {
  const parts = await Promise.all(decoding);
  if (link === socket) {
    if (pane.width !== picture.width || pane.height !== picture.height) {
      [pane.width, pane.height] = [picture.width, picture.height];
    }
    const context = pane.getContext("2d", { alpha: false });
    for (const { layer, x, y, bitmap } of parts) if (layer === PATCH) context.drawImage(bitmap, x, y);
    const [colour, opacity] =
      [HELD_COLOUR, HELD_OPACITY].map((layer) => parts.find((part) => part.layer === layer));
    const scale = pane.clientWidth / pane.width;
    if (colour) paintHeld(colour.bitmap, opacity.bitmap, scale);
    grip = picture.grip?.map((pixels) => pixels * scale);
    placeHeld();
    if (!hasPicture) {
      hasPicture = true;
      showCover();
    }
    send("drawn");
  }
  for (const { bitmap } of parts) bitmap.close();
}

function paintHeld(colour, opacity, scale) {
  const { width, height } = colour;
  [held.width, held.height] = [width, height];
  [held.style.width, held.style.height] = [`${width * scale}px`, `${height * scale}px`];
  const context = held.getContext("2d", { willReadFrequently: true });
  const [mask, pixels] = [opacity, colour].map((bitmap) => {
    context.drawImage(bitmap, 0, 0);
    return context.getImageData(0, 0, width, height);
  });
  for (let red = 0; red < mask.data.length; red += 4) pixels.data[red + 3] = mask.data[red];
  context.putImageData(pixels, 0, 0);
}

// The held piece follows the finger without waiting for the host, so a slow link does not drag.
function placeHeld() {
  const [finger] = [...fingers.values()].sort((one, other) => other.travel - one.travel);
  if (grip && finger) {
    held.style.transform = `translate(${finger.x + grip[0]}px, ${finger.y + grip[1]}px)`;
    held.hidden = false;
  } else if (!grip) {
    held.hidden = true;
  }
}

// Touches

function sendTouch(stroke, finger) {
  clearTimeout(finger.timer);
  [finger.timer, finger.sentAt] = [0, performance.now()];
  send("touch", { stroke, finger: finger.number, x: finger.x, y: finger.y });
}

function position(event) {
  return [Math.round(event.clientX), Math.round(event.clientY)];
}

function follow(event) {
  const finger = fingers.get(event.pointerId);
  if (!finger) return null;
  const [x, y] = position(event);
  const step = Math.hypot(x - finger.x, y - finger.y);
  if (finger.travel || step > WOBBLE) Object.assign(finger, { x, y, travel: finger.travel + step });
  placeHeld();
  return finger;
}

pane.addEventListener("pointerdown", (event) => {
  if (fingers.size >= FINGERS || event.button) return;
  const [other] = fingers.values();
  const [x, y] = position(event);
  fingers.set(event.pointerId, { number: other ? 1 - other.number : 0, x, y, travel: 0 });
  pane.setPointerCapture(event.pointerId);
  sendTouch("down", follow(event));
});

pane.addEventListener("pointermove", (event) => {
  const finger = follow(event);
  if (!finger?.travel || finger.timer) return;
  const wait = finger.sentAt + MOVE_MS - performance.now();
  if (wait > 0) finger.timer = setTimeout(sendTouch, wait, "move", finger);
  else sendTouch("move", finger);
});

pane.addEventListener("pointerup", (event) => {
  const finger = follow(event);
  if (!finger) return;
  if (finger.timer) sendTouch("move", finger);
  sendTouch("up", finger);
  fingers.delete(event.pointerId);
});

pane.addEventListener("pointercancel", () => {
  for (const finger of fingers.values()) sendTouch("cancel", finger);
  fingers.clear();
});

// Safari would otherwise zoom at a double tap, and Android open a menu at a long press.
for (const type of ["touchend", "contextmenu"]) {
  pane.addEventListener(type, (event) => event.cancelable && event.preventDefault());
}

// Joining, turning and sleeping

nameField.value = recall("name");
form.addEventListener("submit", (event) => {
  event.preventDefault();
  remember("name", nameField.value);
  send("join", { name: nameField.value.slice(0, 64) });
});

let resizing = 0;
addEventListener("resize", () => {
  clearTimeout(resizing);
  resizing = setTimeout(() => send("screen", screenSize()), RESIZE_MS);
});

// A hidden page says so at once, so that no race runs on until the heartbeat is missed.
document.addEventListener("visibilitychange", () => {
  lostAt = performance.now();
  if (document.hidden) drop();
  else connect();
});
for (const type of ["pointerup", "touchend", "submit"]) addEventListener(type, holdOn);
addEventListener("gesturestart", (event) => event.preventDefault()); // Safari's pinch
cover.addEventListener("click", connect);
setInterval(send, BEAT_MS, "beat");
connect();
