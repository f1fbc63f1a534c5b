// A two-player dice race on boardgame.io, stored in PostgreSQL: node server.js PORT DATABASE_URL
const { Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

const [port, database] = process.argv.slice(2);

const race = {
  name: "race",
  setup: (_, { moves }) => ({ squares: [0, 0], movesLeft: moves }),
  moves: {
    run: ({ G, playerID, random }) => {
      G.squares[playerID] += random.D6();
      G.movesLeft -= 1;
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: ({ G }) => G.movesLeft === 0,
  disableUndo: true, // Spares it the saving of earlier states.
};

const db = new PostgresStore(database, { logging: false });
Server({ games: [race], db, origins: false }).run({ port: { port: Number(port), host: "127.0.0.1" } });
