import '@testing-library/jest-dom';

const ignore = () => undefined;
const computedStyle = window.getComputedStyle.bind(window);

// What antd and the grid use and jsdom lacks.
Object.assign(window, {
  matchMedia: (media) => ({
    media,
    matches: false,
    addEventListener: ignore,
    removeEventListener: ignore,
    addListener: ignore,
    removeListener: ignore,
  }),
  getComputedStyle: (element) => computedStyle(element),
  scrollTo: ignore,
  ResizeObserver: class {
    observe = ignore;
    unobserve = ignore;
    disconnect = ignore;
  },
  // Node's own would keep the test process alive.
  MessageChannel: class {
    port1 = { onmessage: ignore };
    port2 = { postMessage: () => setTimeout(() => this.port1.onmessage()) };
  },
});
