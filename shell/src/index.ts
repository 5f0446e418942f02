// The shared libraries are chosen at run time, so everything that uses them waits behind this import.
import('./bootstrap')
  .then(({ bootstrap }) => bootstrap())
  .catch((error: unknown) => {
    console.error(error);
    document.body.textContent = 'Precinct could not be loaded. Check your connection, then reload this page.';
  });
