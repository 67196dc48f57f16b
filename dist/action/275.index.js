export const id = 275;
export const ids = [275];
export const modules = {

/***/ 8275:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   serveSearch: () => (/* binding */ serveSearch)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _modelcontextprotocol_sdk_server_mcp_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2371);
/* harmony import */ var _modelcontextprotocol_sdk_server_streamableHttp_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1309);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1514);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(488);







const TOOL = {
    description: 'Fast search of file contents, ignoring case. Gives path:line:text.',
    inputSchema: {
        pattern: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().describe('A regular expression.'),
        include_pattern: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
            .optional()
            .describe('Only this folder or glob, such as src/**/*.ts.'),
    },
    annotations: { readOnlyHint: true },
};
/** Serves `search` over MCP on loopback. Confined, the CLI cannot start a fast grep of its own. */
async function serveSearch(search) {
    const token = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(24).toString('hex');
    const closing = new AbortController();
    const server = (0,node_http__WEBPACK_IMPORTED_MODULE_2__.createServer)((request, response) => {
        if (request.headers.authorization !== `Bearer ${token}`)
            return void response.writeHead(401).end();
        if (request.method !== 'POST')
            return void response.writeHead(405).end();
        const mcp = new _modelcontextprotocol_sdk_server_mcp_js__WEBPACK_IMPORTED_MODULE_3__/* .McpServer */ ._({ name: _policy_js__WEBPACK_IMPORTED_MODULE_5__/* .SEARCH */ .Dn.server, version: '1' });
        mcp.registerTool(_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .SEARCH */ .Dn.tool, TOOL, async ({ pattern, include_pattern: glob }) => ({
            content: [{ type: 'text', text: await search(pattern, glob, closing.signal) }],
        }));
        const transport = new _modelcontextprotocol_sdk_server_streamableHttp_js__WEBPACK_IMPORTED_MODULE_4__/* .StreamableHTTPServerTransport */ .D({ enableJsonResponse: true });
        mcp
            .connect(transport)
            .then(() => transport.handleRequest(request, response))
            .catch(() => response.destroy());
    });
    await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(server.listen(0, '127.0.0.1'), 'listening');
    return {
        url: `http://127.0.0.1:${server.address().port}/mcp`,
        token,
        close() {
            closing.abort();
            server.close().closeAllConnections();
        },
    };
}


/***/ })

};
