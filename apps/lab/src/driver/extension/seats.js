// Stands in for the extension's worker, with its own tab host, backends and codec. Where the real worker has one agent
// behind a panel and a relay, this has a seat for each caller, so that the suite's cases can run side by side.
import { debuggerBackend } from "@stillpage/extension/worker/backends/debugger";
import { scriptBackend } from "@stillpage/extension/worker/backends/script";
import { jpegCodec } from "@stillpage/extension/worker/codec";
import { ChromeTabHost } from "@stillpage/extension/worker/tabs/host";
import { OwnInput } from "@stillpage/extension/worker/tabs/own-input";
import { systemClock } from "@stillpage/page-driver";
import { localSeat } from "../setup.js";

const context = {
  switches: () => ({ advanced: true, fallback: false }),
  turnOff() {},
  ownInput: new OwnInput(systemClock),
};
const backend = chrome.debugger ? debuggerBackend(context) : scriptBackend;

globalThis.takeSeat = (options) => {
  const host = new ChromeTabHost(backend, () => {});
  const controllers = new Map();
  let question = Promise.withResolvers();
  let answer;
  const approver = (prompt) => {
    answer = Promise.withResolvers();
    question.resolve(prompt);
    return answer.promise;
  };
  const seat = localSeat(host, jpegCodec, { ...options, approver });
  return {
    ...seat,
    capabilities: () => seat.driver.capabilities,
    run(id, command) {
      controllers.set(id, new AbortController());
      return seat.driver.run(command, controllers.get(id).signal);
    },
    abort: (id) => controllers.get(id).abort(),
    /** Null once the seat is left. */
    nextQuestion: () => question.promise,
    answer(given) {
      question = Promise.withResolvers();
      answer.resolve(given);
    },
    leave() {
      question.resolve(null);
      return seat.leave();
    },
  };
};
