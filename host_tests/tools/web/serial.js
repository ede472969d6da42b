// Web Serial, as its specification has it, over a WebSocket to usb.py. SOCKET_URL is put in front of this file.
{
  const lostError = () => new DOMException("The device has been lost.", "NetworkError");

  class Port extends EventTarget {
    connected = true;
    #socket = null;
    #readable = null;
    #writable = null;
    #feed = null;

    getInfo() {
      return { usbVendorId: 0x10c4, usbProductId: 0xea60 };
    }

    async open({ baudRate }) {
      if (this.#socket) throw new DOMException("The port is already open.", "InvalidStateError");
      const socket = Object.assign(new WebSocket(`${SOCKET_URL}/${baudRate}`), { binaryType: "arraybuffer" });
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

  let port = null;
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
        if (!port?.connected) port = new Port();
        return port;
      },
      getPorts: async () => (port?.connected ? [port] : []),
    },
  });
}
