import type { Email } from '@precinct/shared-api/cases';
import { formatCount, Icon } from '@precinct/shared-ui';
import { Flex } from 'antd';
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
      {attachments.length > 0 && (
        <Flex wrap gap="4px 16px" role="group" aria-label="Attachments">
          {attachments.map(({ id, file_name, file_size, url }) => (
            <a key={id} href={url} target="_blank" rel="noreferrer">
              <Icon name="attach" /> {file_name} ({Math.ceil(file_size / 1024)} KB)
            </a>
          ))}
        </Flex>
      )}
    </>
  );
}
