import sanitizeHtml from 'sanitize-html';

/** Words, numbers and colours only, so that no style can load anything. */
const PLAIN = [/^(?:[\w\s#%.,'"-]|rgba?\([\d\s.,%]*\))+$/];

const STYLES = [
  ...['color', 'background-color', 'font-family', 'font-size', 'font-style', 'font-weight', 'line-height'],
  ...[
    'text-align',
    'text-decoration',
    'vertical-align',
    'white-space',
    'width',
    'max-width',
    'border-collapse',
  ],
  ...['border', 'margin', 'padding'].flatMap((box) =>
    ['', '-top', '-right', '-bottom', '-left'].map((side) => box + side),
  ),
];

/** An address without a scheme would lead into the portal. */
const linkTo = (href: string): sanitizeHtml.Attributes => ({
  target: '_blank',
  rel: 'noopener noreferrer',
  ...(/^\s*[a-z]+:/i.test(href) && { href }),
});

/**
 * Keeps a mail's words and layout, and drops all that could run, submit or call home. A picture on another server
 * becomes a link, so that opening the mail tells its sender nothing.
 */
export function sanitise(
  html: string,
  inlineUrl: (contentId: string) => string | undefined,
): { html: string; held_images: number } {
  let held_images = 0;
  const picture: sanitizeHtml.Transformer = (_tag, { src = '', ...attribs }): sanitizeHtml.Tag => {
    const own = /^cid:/i.test(src)
      ? inlineUrl(src.slice(4))
      : /^data:image\/(png|jpeg|gif);base64,/i.test(src)
        ? src
        : undefined;
    if (own) return { tagName: 'img', attribs: { ...attribs, src: own } };
    held_images += 1;
    return {
      tagName: 'a',
      attribs: linkTo(src),
      text: `[${attribs.alt?.trim() || 'Picture'}]`,
    };
  };
  const clean = sanitizeHtml(html, {
    allowedTags: [...sanitizeHtml.defaults.allowedTags, 'img', 'font', 'center'],
    allowedAttributes: {
      '*': ['style', 'align', 'valign', 'dir', 'colspan', 'rowspan', 'width', 'bgcolor', 'color'],
      a: ['href', 'target', 'rel'],
      img: ['src', 'alt', 'height'],
      table: ['border', 'cellpadding', 'cellspacing'],
    },
    allowedStyles: { '*': Object.fromEntries(STYLES.map((name) => [name, PLAIN])) },
    allowedSchemes: ['http', 'https', 'mailto', 'tel'],
    allowedSchemesByTag: { img: ['http', 'https', 'data'] },
    allowProtocolRelative: false,
    nonTextTags: ['script', 'style', 'textarea', 'option', 'noscript', 'title', 'head'],
    nestingLimit: 100,
    transformTags: {
      img: picture,
      a: (tagName, { href = '', ...attribs }) => ({
        tagName,
        attribs: { ...attribs, ...linkTo(href) },
      }),
    },
  });
  return { html: clean, held_images };
}
