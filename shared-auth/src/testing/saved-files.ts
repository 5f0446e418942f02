/** The names of the files that the page has saved in this test. jsdom itself cannot download. */
export const savedFiles: string[] = [];

const click = HTMLElement.prototype.click;
HTMLAnchorElement.prototype.click = function () {
  if (this.download) savedFiles.push(this.download);
  else click.call(this);
};

beforeEach(() => void savedFiles.splice(0));
