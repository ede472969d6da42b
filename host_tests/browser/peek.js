// Reads the firmware's state through the handle that MicroPython itself leaves in the window.
window.python = (source) => {
  const answer = Module._malloc(12);
  const size = new TextEncoder().encode(source).length;
  Module.ccall("mp_js_do_exec", "number", ["string", "number", "number"], [source, size, answer]);
  Module._free(answer);
};
window.peek = (expression) => {
  python(`
import js, sys
json = sys.modules["zvonek_tools.virtual.micropython.browser"].json  # an import would search the flash, at a cost
board = sys.modules["zvonek_tools.virtual.micropython.board"]
try:
    js.peeked = json.dumps([eval(${JSON.stringify(expression)}, board.scope, {"virtual": board})])
except Exception as error:
    js.peeked = json.dumps([None, repr(error)])`);
  return JSON.parse(window.peeked);
};
