import type { Email } from '@precinct/shared-api/cases';
import { FileLinks, formatCount } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

const FRAME_HEAD =
  '<!doctype html><meta charset="utf-8"><style>body{font:14px/1.5 system-ui,sans-serif;margin:12px;overflow-wrap:anywhere}img{max-width:100%}</style>';

/** The server has sanitised its HTML. The frame runs no script and has no origin, in case that ever misses something. */
export function EmailBody({
  email: { html, text, held_images, attachments },
}: {
  email: Email;
}): ReactElement {
  return (
    <>
      {held_images > 0 && (
        <p className="soft">
          {formatCount(held_images, ['picture', 'pictures'])} on other servers held back, so that the sender
          cannot see that you read this.
        </p>
      )}
      {html === null ? (
        <div className="email-body">{text}</div>
      ) : (
        <iframe
          className="email-body"
          title="The mail's text"
          sandbox="allow-popups allow-popups-to-escape-sandbox"
          referrerPolicy="no-referrer"
          srcDoc={FRAME_HEAD + html}
        />
      )}
      <FileLinks label="Attachments" files={attachments} />
    </>
  );
}
