// One WebSocket, which closes itself when the server stops answering.

import { decode, link } from "../api.js";

const PING_MS = 10_000;
const TIMEOUT_MS = 4000;

/**
 * @param {string} path
 * @param {object} greeting
 * @param {(message: import("../server").Message) => void} onMessage
 * @param {() => void} onEnd not called after `close`
 */
export function openSocket(path, greeting, onMessage, onEnd) {
  const socket = new WebSocket(new URL(link(path), location.href).href.replace(/^http/, "ws"));
  const pinging = setInterval(() => send({ type: "ping" }), PING_MS);
  let silence = setTimeout(end, TIMEOUT_MS);

  /** @param {object} message one that the server does not answer */
  function notify(message) {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  /** @param {object} message one that the server answers */
  function send(message) {
    if (socket.readyState !== WebSocket.OPEN) return;
    notify(message);
    silence ||= setTimeout(end, TIMEOUT_MS);
  }

  function heard() {
    clearTimeout(silence);
    silence = 0;
  }

  function close() {
    heard();
    clearInterval(pinging);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function end() {
    close();
    onEnd();
  }

  socket.onopen = () => {
    heard();
    send(greeting);
  };
  socket.onmessage = ({ data }) => {
    heard();
    // A message may make its listener close the socket.
    for (const line of data.split("\n")) if (socket.onmessage) onMessage(decode(line));
  };
  socket.onclose = end;
  return { send, notify, close };
}
