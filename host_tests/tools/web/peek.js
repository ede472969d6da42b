// Reads the firmware's state through the handle that MicroPython itself leaves in the window.
window.python = (source) => {
  const answer = Module._malloc(12);
  const size = new TextEncoder().encode(source).length;
  Module.ccall("mp_js_do_exec", "number", ["string", "number", "number"], [source, size, answer]);
  Module._free(answer);
};
window.peek = (expression) => {
  if (!window.evaluateInPython) {
    python(`
import js, sys
json = sys.modules["zvonek_tools.virtual.micropython.browser"].json  # an import would search the flash, at a cost
last = [None, None]

def evaluate(expression):
    try:
        board = sys.modules["zvonek_tools.virtual.micropython.board"]  # a new one after each restart
        if last[0] != (board, expression):
            last[:] = (board, expression), eval("lambda virtual: (%s)" % expression, board.scope)
        return json.dumps([last[1](board)])
    except Exception as error:
        return json.dumps([None, repr(error)])

js.evaluateInPython = evaluate`);
  }
  return JSON.parse(evaluateInPython(expression));
};
