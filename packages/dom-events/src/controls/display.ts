// The text that Chromium shows in a control, in its en-US locale.
import type { Element } from "@stillpage/html-parser";
import { inputType, isTemporalType, isTextControl, type TemporalType } from "./input-type.js";
import { stripNewlines } from "./sanitize.js";
import { controlValue, editableText, filesOf } from "./value.js";

const MONTHS = "January February March April May June July August September October November December".split(" ");

const EMPTY_FIELDS: Record<TemporalType, string> = {
  date: "mm/dd/yyyy",
  month: "--------- ----",
  week: "Week --, ----",
  time: "--:-- --",
  "datetime-local": "mm/dd/yyyy, --:-- --",
};

function showTemporal(type: TemporalType, value: string): string {
  const [year, month, day] = value.split("-");
  switch (type) {
    case "date":
      return `${month}/${day}/${year}`;
    case "month":
      return `${MONTHS[Number(month) - 1]} ${year}`;
    case "week":
      return `Week ${month.slice(1)}, ${year}`;
    case "time": {
      const hour = Number(value.slice(0, 2));
      return `${String(hour % 12 || 12).padStart(2, "0")}${value.slice(2)} ${hour < 12 ? "AM" : "PM"}`;
    }
    case "datetime-local": {
      const [date, time] = value.split("T");
      return `${showTemporal("date", date)}, ${showTemporal("time", time)}`;
    }
  }
}

function showFiles(input: Element): string {
  const files = filesOf(input);
  return files.length > 1 ? `${files.length} files` : (files[0]?.name ?? "No file chosen");
}

/** The text in an input or textarea, not counting a placeholder. */
export function displayedText(control: Element): string {
  if (control.htmlTag === "textarea") return editableText(control);
  const type = inputType(control);
  if (isTemporalType(type)) {
    const value = controlValue(control);
    return value === "" ? EMPTY_FIELDS[type] : showTemporal(type, value);
  }
  switch (type) {
    case "password":
      return "•".repeat([...editableText(control)].length);
    case "submit":
      return control.attribute("value") ?? "Submit";
    case "reset":
      return control.attribute("value") ?? "Reset";
    case "button":
      return control.attribute("value") ?? "";
    case "image":
      return control.attribute("alt") ?? control.attribute("title") ?? control.attribute("value") ?? "Submit";
    case "file":
      return showFiles(control);
    default:
      return isTextControl(control) ? editableText(control) : "";
  }
}

/** The placeholder while it shows, and null otherwise. */
export function shownPlaceholder(element: Element): string | null {
  const placeholder = element.attribute("placeholder");
  if (placeholder === null || !isTextControl(element) || editableText(element) !== "") return null;
  return element.htmlTag === "textarea" ? placeholder : stripNewlines(placeholder);
}
