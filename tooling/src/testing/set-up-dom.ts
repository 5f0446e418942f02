import '@testing-library/jest-dom';
import { configure } from '@testing-library/dom';

// Only a failing test waits this long; a passing one on a busy machine may need more than the usual second.
configure({ asyncUtilTimeout: 15_000 });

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

Object.assign(URL, { createObjectURL: () => 'blob:file', revokeObjectURL: ignore });
Element.prototype.scrollIntoView = ignore;
Blob.prototype.text = function () {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.readAsText(this);
  });
};
