import { parentPort, workerData } from "node:worker_threads";
import { codeOf, messageOf } from "@skillyard/core";
import { connect, execute, type Outcome, type Statement } from "./db/sqlite-connection.js";

// The program of the thread that writes to SQLite. `null` ends it.
const database = connect(workerData);
const answer = (outcome: Outcome): void => parentPort?.postMessage(outcome);

parentPort?.on("message", (statement: Statement | null) => {
  if (!statement) {
    database.close();
    parentPort?.close();
    return;
  }
  try {
    answer({ result: execute(database, statement) });
  } catch (error) {
    answer({ failure: { message: messageOf(error), code: codeOf(error) } });
  }
});
