// The yardstick: boardgame.io with its in-memory store and a trivial game on 196 squares.
import { Origins, Server } from "boardgame.io/dist/cjs/server.js";

const squares = {
  name: "squares",
  setup: () => ({ cells: Array(196).fill(null) }),
  moves: {
    mark: ({ G, playerID }, square) => {
      G.cells[square] = playerID;
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
};

const server = Server({ games: [squares], origins: [Origins.LOCALHOST] });
// Its `run` takes no address, and would listen on every one.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
const { appServer } = await server.run(0);
console.log(`is at http://127.0.0.1:${appServer.address().port}`);
