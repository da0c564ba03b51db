const HEAD = `
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <link rel="icon" href="/logo.svg" />`;

const BODY = `<body>
    <noscript>eclplay runs in your browser, and needs JavaScript to do so.</noscript>
    <div id="app"></div>
  </body>`;

/** Gives every page the lines of its head that all share, and fills an empty body with the place to render into. */
export function pageFrame() {
  return {
    name: "page-frame",
    transformIndexHtml: {
      order: "pre",
      handler: (html) => html.replace("<head>", `$&${HEAD}`).replace("<body></body>", BODY),
    },
  };
}
