// Shows the pane that the host draws, and sends touches back. It knows nothing of the games.
// game/phones/messages.py is the other side.
"use strict";

const BEAT_MS = 1000;
const SILENT_MS = 4000;
const CONNECT_MS = 1500;
const RETRY_MS = 300;
const MOVE_MS = 15; // at most one move of a finger is sent in this time
const RESIZE_MS = 100;
const BUZZ_MS = [90, 60, 90];
const FINGERS = 2;
const WOBBLE = 8; // in CSS pixels: a finger that moves less has tapped
const [PATCH, HELD_COLOUR, HELD_OPACITY] = [0, 1, 2];
const FAREWELLS = { 4000: "switched_off", 4001: "removed", 4002: "replaced" };

const [pane, held, cover, form, nameField, statusLine] =
  ["pane", "held", "cover", "form", "name", "status"].map((id) => document.getElementById(id));

let socket = null;
let watchdog = 0;
let farewell = ""; // why the host ended the link, if it did so on purpose
let words = {}; // the page's text, in the host's language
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
  socket.onopen = () => send("hello", { token: recall("token"), ...screenSize() });
  socket.onclose = (event) => drop(FAREWELLS[event.code]);
  socket.onmessage = ({ data }) => {
    dropAfter(SILENT_MS);
    if (typeof data === "string") receive(JSON.parse(data));
    else images.push(decode(data));
  };
  dropAfter(CONNECT_MS);
}

function dropAfter(ms) {
  clearTimeout(watchdog);
  watchdog = setTimeout(drop, ms);
}

function drop(reason = "") {
  if (!socket) return;
  clearTimeout(watchdog);
  socket.onopen = socket.onclose = socket.onmessage = null;
  socket.close();
  [socket, farewell, images, grip] = [null, reason, [], null];
  fingers.clear();
  placeHeld();
  showCover(words[reason || "reconnecting"] ?? "…", false);
  if (!reason) setTimeout(connect, RETRY_MS);
}

function receive(message) {
  switch (message.type) {
    case "words":
      words = message.words;
      document.documentElement.lang = message.language;
      document.getElementById("ask").textContent = words.ask;
      document.getElementById("join").textContent = words.join;
      nameField.maxLength = message.longest_name;
      break;
    case "ask_name":
      nameField.value ||= recall("name");
      showCover(message.refusal, true);
      break;
    case "joined":
      remember("token", message.token);
      nameField.blur();
      break;
    case "buzz":
      if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZ_MS);
      break;
    case "picture":
      show(message, images.splice(0), socket).catch(() => drop());
      break;
  }
}

function showCover(text, asksName) {
  statusLine.textContent = text;
  form.hidden = !asksName;
  cover.hidden = false;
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
    cover.hidden = true;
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
document.addEventListener("visibilitychange", () => (document.hidden ? drop() : connect()));
cover.addEventListener("click", connect);
setInterval(send, BEAT_MS, "beat");
connect();
