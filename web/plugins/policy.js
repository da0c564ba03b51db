// A link is a stranger's input. Whatever it holds, the page can run and fetch nothing but its own files.

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "connect-src 'self'",
  "style-src 'self'",
  // Chromium sets a style attribute of its own when typing replaces coloured text.
  "style-src-attr 'unsafe-inline'",
  "font-src 'self'",
  "img-src 'self' blob: data:",
  "media-src blob:",
  "base-uri 'none'",
  "form-action 'none'",
];

/** In the page itself, since a static host may set no headers. The development server needs inline styles. */
export function contentSecurityPolicy() {
  const tag = `<meta http-equiv="Content-Security-Policy" content="${POLICY.join("; ")}" />`;
  return {
    name: "content-security-policy",
    apply: "build",
    transformIndexHtml: (html) => html.replace(/<meta charset.*>/, `$&\n    ${tag}`),
  };
}
