import { workerBinding } from "./worker.js";
import { workerScopeBindings } from "./worker-scope.js";

export const workerBindings = [workerBinding, ...workerScopeBindings];
