using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  services = [
    (name = "stillpage", worker = .worker),
    # Where the Worker's fetch may connect, whatever its allowlist says.
    (name = "internet", network = (allow = ["public"], tlsOptions = (trustBrowserCas = true))),
  ],
  sockets = [(name = "http", address = "127.0.0.1:8787", http = (), service = "stillpage")],
);

const worker :Workerd.Worker = (
  modules = [(name = "worker.js", esModule = embed "dist/worker.js")],
  # Later dates turn on Node compatibility, which would hide a dependency on it.
  compatibilityDate = "2025-01-01",
  bindings = [
    (name = "STILLPAGE_TOKEN", fromEnvironment = "STILLPAGE_TOKEN"),
    (name = "STILLPAGE_ALLOW", fromEnvironment = "STILLPAGE_ALLOW"),
    (name = "STILLPAGE_SUBMIT", fromEnvironment = "STILLPAGE_SUBMIT"),
    (name = "STILLPAGE_SEND", fromEnvironment = "STILLPAGE_SEND"),
    (name = "STILLPAGE_LIMITS", fromEnvironment = "STILLPAGE_LIMITS"),
    # True only while the network above is limited to public addresses.
    (name = "STILLPAGE_TRUST_NETWORK", text = "true"),
  ],
);
