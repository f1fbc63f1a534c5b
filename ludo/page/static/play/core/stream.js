// Server-sent events. They are read by `fetch`, because an EventSource cannot send a token.

import {
  ANSWER_SECONDS,
  connected,
  openStream,
  Problem,
  rest,
  unlessProblem,
  unreachable,
} from "./api.js";

const SILENT_SECONDS = 35; // The service sends something every 25.

/** Returns a function that takes each chunk of a stream, and gives the events that it completes. */
function parser() {
  const decoder = new TextDecoder();
  let [unfinished, fields] = ["", {}];
  return (chunk) => {
    const lines = (unfinished + decoder.decode(chunk, { stream: true })).split("\n");
    unfinished = lines.pop();
    const events = [];
    for (const line of lines) {
      const [, name, value] = /^(\w+): (.*)/s.exec(line) ?? [];
      if (name) fields[name] = value;
      if (line) continue;
      if (fields.data) events.push({ ...fields, data: JSON.parse(fields.data) });
      fields = {};
    }
    return events;
  };
}

/** Reads one connection to its end. */
async function read(path, query, hear, signal) {
  const connection = new AbortController();
  const close = () => connection.abort();
  const closed = new Promise((resolve) => connection.signal.addEventListener("abort", resolve));
  const options = { signal: connection.signal };
  signal.addEventListener("abort", close, options);
  // A connection can die without a word, and these are the likely moments.
  addEventListener("online", close, options);
  addEventListener("offline", close, options);
  document.addEventListener("visibilitychange", () => document.hidden || close(), options);
  let timer;
  function within(seconds, promise) {
    return new Promise((resolve, reject) => {
      const fail = (error) => reject(error instanceof Problem ? error : unreachable());
      clearTimeout(timer);
      timer = setTimeout(fail, seconds * 1000);
      promise.then(resolve, fail);
    });
  }
  try {
    const body = await within(ANSWER_SECONDS, openStream(path, query, connection.signal));
    const [reader, parse] = [body.getReader(), parser()];
    for (;;) {
      const { done, value } = await within(SILENT_SECONDS, reader.read());
      if (done) return await rest(1, connection.signal);
      await Promise.race([hear(parse(value)), closed]);
    }
  } catch (error) {
    if (!connection.signal.aborted) throw error;
  } finally {
    clearTimeout(timer);
    close();
  }
}

/**
 * Holds a stream open until the signal ends, asking for its `query` at each connection. `hear` is
 * given each list of `{event, id, data}` that arrives together, which for a keep-alive is empty,
 * and the next list waits for its promise. `fail` is given each Problem, and may fetch instead.
 */
export async function stream(path, { query, hear, fail }, signal) {
  while (!signal.aborted) {
    try {
      await read(path, query(), hear, signal);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (error.status >= 500) connected(false);
      if (!signal.aborted) await Promise.resolve(fail(error)).catch(unlessProblem);
      if (!signal.aborted) await rest(error.status >= 500 ? 2 : 10, signal);
    }
  }
}
