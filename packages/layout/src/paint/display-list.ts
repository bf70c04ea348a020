/** What to draw, as plain data. Lengths are CSS pixels, measured from the document's top left corner. */
export interface DisplayList {
  /** The part of the document that the items cover. Anything outside it may have been left out. */
  readonly area: DisplayRect;
  /** Back to front, over white. Each `clip`, `opacity` and `transform` holds until its `restore`. */
  readonly items: readonly DisplayItem[];
}

export type DisplayItem =
  | FillItem
  | GradientItem
  | BorderItem
  | ShadowItem
  | TextItem
  | ImageItem
  | PathItem
  | ControlItem
  | ClipItem
  | OpacityItem
  | TransformItem
  | RestoreItem;

/** sRGB packed as `0xRRGGBBAA`, not premultiplied. */
export type DisplayColor = number;

export interface DisplayRect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The horizontal then the vertical radius of each corner, clockwise from the top left: eight numbers. */
export type CornerRadii = readonly number[];

/** `[a, b, c, d, e, f]`, as in CSS's `matrix()`. */
export type DisplayMatrix = readonly [number, number, number, number, number, number];

export interface RoundedRect {
  readonly rect: DisplayRect;
  readonly radii?: CornerRadii;
}

export interface FillItem extends RoundedRect {
  readonly kind: "fill";
  readonly color: DisplayColor;
}

export interface GradientStop {
  /** 0 at the gradient's start and 1 at its end. Offsets never decrease. */
  readonly offset: number;
  readonly color: DisplayColor;
}

export interface GradientItem {
  readonly kind: "gradient";
  readonly rect: DisplayRect;
  /** The area over which copies of `rect` repeat. */
  readonly tile?: DisplayRect;
  /** Degrees clockwise from upwards, or "radial" for an ellipse from the centre to the corners. */
  readonly direction: number | "radial";
  readonly stops: readonly GradientStop[];
}

export interface BorderSide {
  readonly width: number;
  readonly color: DisplayColor;
  readonly style: "solid" | "dashed" | "dotted" | "double";
}

/** Drawn inside `rect`. */
export interface BorderItem extends RoundedRect {
  readonly kind: "border";
  /** Top, right, bottom, left. */
  readonly sides: readonly [BorderSide, BorderSide, BorderSide, BorderSide];
}

/** The shadow of the box `rect`: drawn only outside that box, or only inside it when `inset`. */
export interface ShadowItem extends RoundedRect {
  readonly kind: "shadow";
  readonly color: DisplayColor;
  readonly offsetX: number;
  readonly offsetY: number;
  readonly blur: number;
  readonly spread: number;
  readonly inset: boolean;
}

export interface TextItem {
  readonly kind: "text";
  /** In the order in which it is seen, from left to right. */
  readonly text: string;
  readonly x: number;
  readonly baseline: number;
  readonly size: number;
  readonly color: DisplayColor;
  /** One for each code point. Absent when each advances by half of `size`. */
  readonly advances?: readonly number[];
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly decorations?: readonly TextDecorationLine[];
}

export interface TextDecorationLine {
  readonly line: "underline" | "overline" | "line-through";
  readonly color: DisplayColor;
}

export interface ImageItem {
  readonly kind: "image";
  /** Where one copy of the image goes. */
  readonly rect: DisplayRect;
  /** The area over which copies of `rect` repeat. */
  readonly tile?: DisplayRect;
  /** The image's file, or null when there is none to show, as for a video or a failed load. */
  readonly bytes: Uint8Array | null;
  /** Written on the placeholder when the image cannot be shown. Null for a background, which gets no label. */
  readonly label: string | null;
}

export interface PathItem {
  readonly kind: "path";
  /** Closed polygons, each a flat list of x, y pairs. */
  readonly contours: readonly (readonly number[])[];
  readonly color: DisplayColor;
  /** The fill rule is non-zero unless this is set. */
  readonly evenOdd?: boolean;
}

/** A form control's native look. Its text follows as `text` items. */
export interface ControlItem {
  readonly kind: "control";
  readonly control: "button" | "field" | "checkbox" | "radio" | "range" | "progress";
  readonly rect: DisplayRect;
  readonly disabled?: boolean;
  readonly checked?: boolean | "mixed";
  /** How full a range or a progress bar is, from 0 to 1. */
  readonly value?: number;
}

export interface ClipItem extends RoundedRect {
  readonly kind: "clip";
}

export interface OpacityItem {
  readonly kind: "opacity";
  readonly opacity: number;
}

export interface TransformItem {
  readonly kind: "transform";
  readonly matrix: DisplayMatrix;
}

export interface RestoreItem {
  readonly kind: "restore";
}
