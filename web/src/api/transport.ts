/** The one way to the table: over the network, or in the offline app to a worker in this page. */

/** False in the offline app, which has no guests, no address to share and no PDF library. */
export const HAS_SERVER = import.meta.env.MODE !== "app";

export interface Listener {
  heard(text: string): void;
  /** The other end has gone. Nothing is heard after it. */
  cut(): void;
}

export interface Line {
  send(text: string): void;
  /** The listener is told nothing more. */
  close(): void;
}

/** Both take paths from `/api/` on. */
export interface Transport {
  fetch(path: string, init?: RequestInit): Promise<Response>;
  connect(path: string, listener: Listener): Line;
}

const network: Transport = {
  fetch: (path, init) => fetch(path, init),

  connect(path, listener) {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}${path}`);
    socket.onmessage = (event) => listener.heard(event.data);
    socket.onclose = () => listener.cut();
    return {
      send: (text) => socket.send(text),
      close() {
        socket.onmessage = socket.onclose = null;
        if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
        else socket.close();
      },
    };
  },
};

export let transport = network;

export function setTransport(other: Transport): void {
  transport = other;
}
