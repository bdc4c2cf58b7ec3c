/** For IIS. No release holds it, because it would replace a library's own. */
export default `<?xml version="1.0" encoding="UTF-8"?>
<!-- For IIS, beside index.html. Each type is removed first: mapping one twice gives an error 500. -->
<configuration>
  <system.webServer>
    <staticContent>
      <remove fileExtension=".bin" />
      <mimeMap fileExtension=".bin" mimeType="application/octet-stream" />
      <remove fileExtension=".json" />
      <mimeMap fileExtension=".json" mimeType="application/json" />
      <remove fileExtension=".svg" />
      <mimeMap fileExtension=".svg" mimeType="image/svg+xml" />
      <remove fileExtension=".wasm" />
      <mimeMap fileExtension=".wasm" mimeType="application/wasm" />
      <remove fileExtension=".woff2" />
      <mimeMap fileExtension=".woff2" mimeType="font/woff2" />
    </staticContent>
  </system.webServer>
</configuration>
`;
