// https://html.spec.whatwg.org/multipage/webappapis.html#event-handlers-on-elements,-document-objects,-and-window-objects
// No touch handlers: pages take them to mean a touch screen.

export const GLOBAL_HANDLERS = `abort animationcancel animationend animationiteration animationstart auxclick
  beforeinput beforematch beforetoggle blur cancel canplay canplaythrough change click close command contextlost
  contextmenu contextrestored
  copy cuechange cut dblclick drag dragend dragenter dragleave dragover dragstart drop durationchange emptied ended
  error focus formdata gotpointercapture input invalid keydown keypress keyup load loadeddata loadedmetadata
  loadstart lostpointercapture mousedown mouseenter mouseleave mousemove mouseout mouseover mouseup mousewheel paste pause play
  playing pointercancel pointerdown pointerenter pointerleave pointermove pointerout pointerover pointerup progress
  ratechange reset resize scroll scrollend search securitypolicyviolation seeked seeking select selectionchange selectstart
  slotchange stalled submit suspend timeupdate toggle transitioncancel transitionend transitionrun transitionstart
  volumechange waiting webkitAnimationEnd webkitAnimationIteration webkitAnimationStart webkitTransitionEnd wheel`;

export const WINDOW_HANDLERS = `afterprint beforeprint beforeunload hashchange languagechange message messageerror
  offline online pagehide pagereveal pageshow pageswap popstate rejectionhandled storage unhandledrejection unload`;

/** On `<body>` and `<frameset>` these stand for the window's. */
export const BODY_HANDLERS = `${WINDOW_HANDLERS} blur error focus load resize scroll`;

export const DOCUMENT_HANDLERS = "readystatechange visibilitychange";

/** Chromium knows these as content attributes only. */
export const CONTENT_ONLY_HANDLERS = "focusin focusout";
