export const GRAPHICS = [
  [
    "a canvas has one context, whose state is saved, restored and reset",
    `const canvas = show("<canvas>"), c = canvas.getContext("2d"), read = () => [c.lineWidth, c.fillStyle, c.getLineDash(), String(c.getTransform()), c.font];
    c.lineWidth = 3; c.save();
    c.fillStyle = "red"; c.setLineDash([1, 2, 3]); c.translate(10, 20); c.scale(2, 4); c.font = "20px serif";
    log.push(read()); c.restore(); c.restore(); log.push(read());
    canvas.width = canvas.width; log.push(read());
    c.lineWidth = 5; canvas.setAttribute("height", 9);
    return [log, c.lineWidth, c === canvas.getContext("2d"), c.canvas === canvas];`,
    [
      [
        [3, "#ff0000", [1, 2, 3, 1, 2, 3], "matrix(2, 0, 0, 4, 10, 20)", "20px serif"],
        [3, "#000000", [], "matrix(1, 0, 0, 1, 0, 0)", "10px sans-serif"],
        [1, "#000000", [], "matrix(1, 0, 0, 1, 0, 0)", "10px sans-serif"],
      ],
      1,
      true,
      true,
    ],
  ],
  [
    "styles are serialised, and bad ones ignored",
    `const c = show("<canvas style='font-size: 20px'>").getContext("2d");
    const tried = (name, ...values) => values.map((value) => { c[name] = value; return c[name] });
    const gradient = c.createLinearGradient(0, 0, 1, 1);
    return [tried("fillStyle", "RED", "nope", "rgba(1,2,3,.5)", "hsl(120 100% 25%)", "transparent", "#abc"), tried("strokeStyle", gradient)[0] === gradient,
      tried("font", "italic 700 12pt/2 Arial, 'A b'", "12px", "1.5em serif", "inherit", "600 small monospace, serif"), tried("globalAlpha", 0.5, 2, NaN),
      tried("textAlign", "center", "middle"), tried("lineWidth", 0, "2"), tried("filter", "blur(2px)", "x"), tried("letterSpacing", "2px", "2")];`,
    [
      ["#ff0000", "#ff0000", "rgba(1, 2, 3, 0.5)", "#008000", "rgba(0, 0, 0, 0)", "#aabbcc"],
      true,
      [
        'italic bold 16px Arial, "A b"',
        'italic bold 16px Arial, "A b"',
        "30px serif",
        "30px serif",
        "600 13px monospace, serif",
      ],
      [0.5, 0.5, 0.5],
      ["center", "center"],
      [1, 2],
      ["blur(2px)", "blur(2px)"],
      ["2px", "2px"],
    ],
  ],
  [
    "bad arguments throw as in Chromium",
    `const c = show("<canvas>").getContext("2d"), gradient = c.createLinearGradient(0, 0, 1, 1);
    return [() => gradient.addColorStop(2, "red"), () => gradient.addColorStop(0, "x"), () => c.arc(0, 0, -1, 0, 1), () => c.createRadialGradient(0, 0, -1, 0, 0, 1),
      () => c.drawImage({}, 0, 0), () => c.fillRect(0, 0), () => c.getImageData(0, 0, 0, 1), () => c.roundRect(0, 0, 1, 1, [-1]), () => c.lineTo(NaN, 0)].map(thrown);`,
    [
      "IndexSizeError",
      "SyntaxError",
      "IndexSizeError",
      "IndexSizeError",
      "TypeError",
      "TypeError",
      "IndexSizeError",
      "RangeError",
      "nothing",
    ],
  ],
  [
    "text is measured in the face that lays it out",
    `const c = show("<canvas>").getContext("2d");
    c.font = "16px sans-serif";
    log.push(["", "abc", "a\\nb", "日本"].map((text) => c.measureText(text).width));
    c.letterSpacing = "2px"; c.textBaseline = "top";
    const { width, fontBoundingBoxAscent, fontBoundingBoxDescent } = c.measureText("abc");
    return [log, width, fontBoundingBoxAscent + fontBoundingBoxDescent];`,
    [[[0, 24, 24, 32]], 30, 16],
  ],
  [
    "paths answer for points",
    `const c = show("<canvas>").getContext("2d"), hits = (...points) => points.map((point) => c.isPointInPath(...point));
    c.translate(100, 0); c.arc(0, 50, 20, 0, Math.PI); c.resetTransform();
    log.push(hits([100, 60], [100, 40], [0, 60]));
    c.beginPath(); c.roundRect(0, 0, 100, 100, [40, 0]); c.rect(40, 40, 20, 20);
    log.push(hits([3, 3], [97, 3], [97, 97], [50, 50], [50, 50, "evenodd"]));
    c.beginPath(); c.moveTo(0, 0); c.arcTo(100, 0, 100, 100, 50); c.lineTo(100, 100); c.lineTo(0, 100);
    log.push(hits([95, 5], [80, 20], [95, 60]));
    const path = new Path2D();
    path.addPath(new Path2D("M0 0h10v10h-10z"), { e: 20 });
    c.lineWidth = 4;
    return [log, hits([path, 25, 5], [path, 5, 5]), c.isPointInStroke(path, 31, 5), c.isPointInStroke(path, 25, 5)];`,
    [
      [
        [true, false, false],
        [false, true, false, true, false],
        [false, true, true],
      ],
      [true, false],
      true,
      false,
    ],
  ],
  [
    "image data is made and cloned",
    `const c = show("<canvas>").getContext("2d"), copy = structuredClone(new ImageData(new Uint8ClampedArray([1, 2, 3, 4, 5, 6, 7, 8]), 1));
    return [copy.height, copy.data[7], c.createImageData(-2, 3).data.length, [...c.getImageData(0, 0, 1, 1).data], thrown(() => new ImageData(new Uint8ClampedArray(4), 2))];`,
    [2, 8, 24, [0, 0, 0, 0], "IndexSizeError"],
  ],
  [
    "matrices are parsed, combined and inverted",
    `const m = new DOMMatrix("translate(10px, 1in) rotate(0.25turn) scale(2)"), solid = new DOMMatrix().rotate(90, 0, 90).translate(1, 2, 3);
    return [String(m), String(m.inverse()), m.transformPoint({ x: 1 }).toJSON(), String(solid), solid.multiply(solid.inverse()).isIdentity, solid.is2D,
      String(new DOMMatrix("translateY(3px) scaleX(2) perspective(10px)")), String(new DOMMatrix().scaleSelf(2, 2, 1, 5, 5)), new DOMMatrix([0, 0, 0, 0, 0, 0]).inverse().is2D,
      new DOMPoint(1, 2).matrixTransform({ a: 3, f: 1 }).toJSON(), structuredClone(m).toFloat32Array().length,
      ["translate(1em)", "translate(5%)", "x", [1]].map((init) => thrown(() => new DOMMatrix(init))), thrown(() => DOMMatrix.fromMatrix({ a: 1, m11: 2 }))];`,
    [
      "matrix(0, 2, -2, 0, 10, 96)",
      "matrix(0, -0.5, 0.5, 0, -48, 5)",
      { x: 10, y: 98, z: 0, w: 1 },
      "matrix3d(0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 3, 1, 2, 1)",
      true,
      false,
      "matrix3d(2, 0, 0, 0, 0, 1, 0, 0, 0, -0.30000000000000004, 1, -0.1, 0, 3, 0, 1)",
      "matrix(2, 0, 0, 2, -5, -5)",
      false,
      { x: 3, y: 3, z: 0, w: 1 },
      16,
      ["SyntaxError", "SyntaxError", "SyntaxError", "TypeError"],
      "TypeError",
    ],
  ],
  [
    "getBBox is in an element's own space",
    `const svg = show(\`<svg width=200 height=100 viewBox="0 0 100 50"><g id=g transform="scale(3)"><rect id=r x=10% y=2 width=20 height=1cm transform="translate(5 5)"/>
      <circle cx=0 cy=0 r=4 /></g><path id=p d="M1 2L11 22"/><g id=empty></g><rect id=hidden width=5 height=5 display=none /></svg>\`);
    const box = (element) => { const { x, y, width, height } = element.getBBox(); return [x, y, width, height].map((n) => Math.round(n * 100) / 100) };
    return [r, g, p, empty, hidden, svg, r.cloneNode()].map(box);`,
    [
      [10, 2, 20, 37.8],
      [-4, -4, 39, 48.8],
      [1, 2, 10, 20],
      [0, 0, 0, 0],
      [0, 0, 0, 0],
      [-12, -12, 117, 146.39],
      [0, 0, 0, 0],
    ],
  ],
  [
    "SVG text is placed by its spans, anchor and baseline",
    `show(\`<svg><g text-anchor=middle font-size=16><text id=a x=50 y=20 dy=0.5em> ab  cd </text></g>
      <text id=b font-size=16 y=20><tspan x=10>one</tspan><tspan id=second x=20 dy=1.5em>three</tspan></text><text id=c font-size=16 dominant-baseline=central text-anchor=end>xy</text></svg>\`);
    const box = ({ x, y, width, height }) => [x, y, width, height];
    return [[a, b, second, c].map((text) => box(text.getBBox())), box(second.getBoundingClientRect()), a.getComputedTextLength(), a.getNumberOfChars(),
      b.getSubStringLength(2, 3), box(second.getExtentOfChar(1)), thrown(() => a.getSubStringLength(9, 1))];`,
    [
      [
        [30, 14, 40, 16],
        [10, 6, 50, 40],
        [20, 30, 40, 16],
        [-16, -8, 16, 16],
      ],
      [28, 38, 40, 16],
      40,
      5,
      24,
      [28, 30, 8, 16],
      "IndexSizeError",
    ],
  ],
  [
    "a client point is taken into user space",
    `const svg = show(\`<div style="height: 2000px"></div><svg width=200 height=100 viewBox="10 0 100 50" style="margin-left: 30px; padding: 5px; display: block"><g id=g transform="translate(4 6)"/></svg>\`);
    scrollTo(0, 1000);
    const plane = ({ a, b, c, d, e, f }) => [a, b, c, d, e, f], point = Object.assign(svg.createSVGPoint(), { x: 51, y: 1045 }).matrixTransform(g.getScreenCTM().inverse());
    return [plane(g.getCTM()), plane(g.getScreenCTM()), plane(svg.getScreenCTM()), point.x, point.y];`,
    [[2, 0, 0, 2, -12, 12], [2, 0, 0, 2, 31, 1025], [2, 0, 0, 2, 23, 1013], 10, 10],
  ],
  [
    "lengths and the view box are live",
    `const svg = show(\`<div style="width: 400px"><svg height=2in viewBox="1 2 30 40"><rect id=r width=50% x=2em font-size=10 /></svg></div>\`).firstChild;
    const { viewBox: { baseVal: view }, width, height } = svg, x = r.x.baseVal;
    log.push(width.baseVal.value, height.baseVal.value, height.baseVal.unitType, view.width, r.width.animVal.value, x.value, x.valueAsString, r.y.baseVal.value);
    view.width = 60; r.y.baseVal.value = 7; r.setAttribute("x", "3");
    return [log, svg.getAttribute("viewBox"), r.getAttribute("y"), x.value, svg.getElementById("r") === r];`,
    [[144, 192, 8, 30, 15, 20, "2em", 0], "1 2 60 40", "7", 3, true],
  ],
  [
    "a transform list follows and writes its attribute",
    `const svg = show(\`<svg><g id=g transform="translate(10, 20) scale(2 2)"/></svg>\`), list = g.transform.baseVal, turn = svg.createSVGTransform();
    log.push(list.numberOfItems, list.getItem(1).type, list[0].matrix.f);
    list.getItem(0).setTranslate(1, 2); log.push(g.getAttribute("transform"));
    const { a, e } = list.consolidate().matrix; log.push(a, e);
    turn.setScale(3, 4); list.initialize(turn); log.push(g.getAttribute("transform"));
    g.removeAttribute("transform");
    return [log, list.length, list.consolidate(), thrown(() => list.getItem(0))];`,
    [[2, 3, 20, "translate(1 2) scale(2 2)", 2, 1, "scale(3 4)"], 0, null, "IndexSizeError"],
  ],
  [
    "a path is measured along its length",
    `show(\`<svg><path id=p d="M0 0h30v40z"/><circle id=c r=10 /></svg>\`);
    const { x, y } = p.getPointAtLength(40);
    return [p.getTotalLength(), Math.round(x), y, Math.abs(c.getTotalLength() - 20 * Math.PI) < 0.5, p.isPointInFill({ x: 20, y: 5 }), p.isPointInFill({ x: 5, y: 20 })];`,
    [120, 30, 10, true, true, false],
  ],
];
