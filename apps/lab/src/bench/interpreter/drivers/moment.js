// Parses, shifts and formats the dates of a calendar.
globalThis.main = () => {
  const start = moment.utc("2020-01-15T08:30:00Z");
  const lines = [];
  for (let day = 0; day < 500; day++) {
    const date = start.clone().add(day, "days").add(day, "minutes");
    const parsed = moment.utc(date.format("DD MMM YYYY HH:mm"), "DD MMM YYYY HH:mm");
    lines.push(parsed.format("dddd, MMMM Do YYYY, h:mm a"), parsed.from(start), parsed.isoWeek());
    lines.push(parsed.endOf("month").toISOString(), parsed.diff(start, "weeks"));
  }
  return lines.join("\n");
};
