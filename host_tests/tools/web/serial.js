// Web Serial, as its specification has it, over a WebSocket to usb.py. SOCKET_URL is put in front of this file.
{
  const lostError = () => new DOMException("The device has been lost.", "NetworkError");

  class Port extends EventTarget {
    connected = true;
    #socket = null;
    #readable = null;
    #writable = null;
    #feed = null;

    constructor(ids) {
      super();
      this.ids = ids;
    }

    getInfo() {
      const [usbVendorId, usbProductId] = this.ids.split(":").map((id) => parseInt(id, 16));
      return { usbVendorId, usbProductId };
    }

    async open({ baudRate }) {
      if (this.#socket) throw new DOMException("The port is already open.", "InvalidStateError");
      const socket = Object.assign(new WebSocket(`${SOCKET_URL}/${this.ids}/${baudRate}`), { binaryType: "arraybuffer" });
      await new Promise((resolve, reject) => {
        socket.onmessage = resolve;
        socket.onclose = () => reject(new DOMException("Failed to open serial port.", "NetworkError"));
      });
      this.#socket = socket;
      socket.onmessage = ({ data }) => this.readable && this.#feed.enqueue(new Uint8Array(data));
      socket.onclose = () => {
        this.connected = false;
        if (this.#readable) this.#feed.error(lostError());
        this.#readable = this.#writable = null;
        this.dispatchEvent(new Event("disconnect"));
      };
    }

    get readable() {
      if (!this.#socket || !this.connected) return null;
      this.#readable ??= new ReadableStream({
        start: (feed) => (this.#feed = feed),
        cancel: () => (this.#readable = null),
      });
      return this.#readable;
    }

    get writable() {
      if (!this.#socket || !this.connected) return null;
      this.#writable ??= new WritableStream({
        write: (bytes) => this.#send(bytes),
        abort: () => (this.#writable = null),
      });
      return this.#writable;
    }

    async setSignals(signals) {
      this.#send(JSON.stringify(signals));
    }

    async close() {
      if (!this.#socket) throw new DOMException("The port is already closed.", "InvalidStateError");
      if (this.#readable?.locked || this.#writable?.locked) throw new TypeError("Cannot cancel a locked stream");
      const socket = this.#socket;
      this.#socket = this.#readable = this.#writable = null;
      if (!this.connected) return;
      await new Promise((resolve) => Object.assign(socket, { onclose: resolve }).close());
    }

    #send(message) {
      if (!this.#socket) throw new DOMException("The port is closed.", "InvalidStateError");
      if (!this.connected) throw lostError();
      this.#socket.send(message);
    }

    get isOpen() {
      return Boolean(this.#socket);
    }
  }

  const presentIds = () =>
    new Promise((resolve) => (new WebSocket(`${SOCKET_URL}/ids`).onmessage = ({ data }) => resolve(data)));

  let port = null; // the one that the user picked last
  window.usb = {
    listed: true, // false stands for a cable that only charges
    get isOpen() {
      return Boolean(port?.isOpen);
    },
  };
  Object.defineProperty(navigator, "serial", {
    value: {
      async requestPort() {
        if (!navigator.userActivation.isActive) throw new DOMException("Needs a user gesture.", "SecurityError");
        if (!usb.listed) throw new DOMException("No port selected by the user.", "NotFoundError");
        const ids = await presentIds();
        if (!port?.connected || port.ids !== ids) port = new Port(ids);
        return port;
      },
      getPorts: async () => (port?.connected && port.ids === (await presentIds()) ? [port] : []),
    },
  });
}
