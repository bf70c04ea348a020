// Hands a test's results to the runner, through the binding that it puts in every window.
(() => {
  // A test may replace either of these.
  const tell = self.__wptTell;
  const { stringify } = JSON;
  setup({ output: false, timeout_multiplier: self.__wptSlowness ?? 1 });
  // Results in a frame or a popup are for the test that opened it to collect.
  if (self !== top || self.opener) return;
  add_completion_callback((tests, harness) => {
    const subtests = tests.map((test) => [test.name, test.status, test.message]);
    tell(stringify({ type: "results", status: harness.status, message: harness.message, subtests }));
  });
})();
