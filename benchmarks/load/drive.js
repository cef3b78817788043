// Plays tables of two on a server at 127.0.0.1, with a socket for each player.
//   node drive.js '{"kind": "gemtable", "port": 1234, "tables": 50, "seconds": 8, "every": 0, "bots": 0}'
// `every` is the seconds between a table's moves; with 0 each follows the last at once.
// It prints a line when the measuring begins, and the result as JSON when it ends.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { io } from "socket.io-client";
import WebSocket from "ws";

const { kind, port, tables, seconds, every, bots } = JSON.parse(process.argv[2]);
const WARM_UP = 2;
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** What a player knows, and a way to wait until something holds of it. */
class Player {
  waits = [];

  until(condition) {
    if (condition()) return undefined;
    return new Promise((resolve) => this.waits.push({ condition, resolve }));
  }

  changed() {
    this.waits = this.waits.filter(({ condition, resolve }) => !condition() || resolve());
  }
}

class GemtablePlayer extends Player {
  headers = { authorization: `Bearer ${randomUUID()}`, "content-type": "application/json" };
  asked = 0;

  async create(seats, more = {}) {
    // With undo off, every action is final and goes to both players, as in the yardstick.
    const body = JSON.stringify({ game: "gemlok", seats, settings: { undo: false }, ...more });
    const request = { method: "POST", headers: this.headers, body };
    return (await (await fetch(`http://127.0.0.1:${port}/api/tables`, request)).json()).id;
  }

  async open(table) {
    this.socket?.removeAllListeners("message").close();
    this.live = undefined;
    const address = `ws://127.0.0.1:${port}/api/tables/${table}/socket`;
    this.socket = new WebSocket(address, { headers: this.headers });
    this.socket.on("message", (data) => this.hear(JSON.parse(data)));
    await this.until(() => this.live);
  }

  hear(message) {
    if (message.error) throw new Error(JSON.stringify(message));
    if (message.live) this.live = message.live;
    else Object.assign(this.live, message.changes);
    this.answered = message.id ?? this.answered;
    this.changed();
  }

  ask(request) {
    const id = String(++this.asked);
    this.socket.send(JSON.stringify({ id, ...request }));
    return this.until(() => this.answered === id);
  }
}

class GemtableTable {
  players = [new GemtablePlayer(), new GemtablePlayer()];

  async open() {
    const table = await this.players[0].create([{ kind: "here" }, { kind: "open" }]);
    await Promise.all(this.players.map((player) => player.open(table)));
    await this.players[1].ask({ type: "sit", name: "Guest" });
    this.last = this.players[1];
  }

  /** Waits until a player can move, and gives the function that makes the move. */
  async next() {
    if (this.last.live.status === "over") {
      await this.last.ask({ type: "rematch" });
      const table = this.last.live.next;
      await Promise.all(this.players.map((player) => player.open(table)));
    }
    const player = this.players[this.last.live.waiting[0]];
    await player.until(() => player.live.offers.length);
    const { seat, version, offers } = player.live;
    this.last = player;
    return () => player.ask({ type: "act", seat, version, texts: [anyOf(offers).text] });
  }
}

class PeerTable {
  id = randomUUID();
  moves = 0;
  players = [new Player(), new Player()];

  async open() {
    for (const [seat, player] of this.players.entries()) {
      const hear = (state) => {
        player.moves = state._stateID;
        player.changed();
      };
      const options = { transports: ["websocket"], forceNew: true };
      player.socket = io(`http://127.0.0.1:${port}/squares`, options);
      player.socket.on("sync", (_, { state }) => hear(state));
      player.socket.on("update", (_, state) => hear(state));
      player.socket.emit("sync", this.id, String(seat), undefined, 2);
      await player.until(() => player.moves === 0);
    }
  }

  async next() {
    const before = this.moves++;
    const [player, playerID] = [this.players[before % 2], String(before % 2)];
    await player.until(() => player.moves === before);
    return () => {
      const payload = { type: "mark", args: [before % 196], playerID };
      player.socket.emit("update", { type: "MAKE_MOVE", payload }, before, this.id, playerID);
      return player.until(() => player.moves > before);
    };
  }
}

let waits = [];

async function play(table) {
  for (let due = performance.now() + Math.random() * every * 1000; ; due += every * 1000) {
    const move = await table.next();
    if (every) await sleep(Math.max(due - performance.now(), 0));
    const sent = performance.now();
    await move();
    waits.push(performance.now() - sent);
  }
}

async function watchBots() {
  const host = new GemtablePlayer();
  const expert = { kind: "bot", bot: "expert" };
  await host.open(await host.create([expert, expert]));
  for (;;) {
    await host.until(() => host.live.status === "over");
    await host.ask({ type: "rematch" });
    await host.open(host.live.next);
  }
}

const all = Array.from({ length: tables }, () => new (kind === "peer" ? PeerTable : GemtableTable)());
for (let first = 0; first < tables; first += 25) {
  await Promise.all(all.slice(first, first + 25).map((table) => table.open()));
}
for (let count = 0; count < bots; count++) watchBots();
all.forEach(play);
await sleep(WARM_UP * 1000);
console.log("measuring");
waits = [];
const began = performance.now();
await sleep(seconds * 1000);
const elapsed = (performance.now() - began) / 1000;
waits.sort((a, b) => a - b);
const share = (part) => waits[Math.floor(part * waits.length)];
console.log(JSON.stringify({ moves: waits.length, elapsed, p50: share(0.5), p99: share(0.99) }));
process.exit(0);
