import type { Attachment } from '@precinct/shared-api/platform';
import { useProfile } from '@precinct/shared-auth';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Icon } from '../theme/Icon';

/** Opens the file's preview in a new tab. */
export function Thumbnail({ attachment }: { attachment: Attachment }): ReactElement {
  const section = useProfile().organization.is_supplier ? '/supplier-portal' : '/v2';
  const isImage = attachment.image_content_type.startsWith('image/');
  return (
    <Link
      className="thumbnail"
      to={`${section}/files/${attachment.id}`}
      target="_blank"
      aria-label={`Preview ${attachment.image_file_title}`}
    >
      {isImage ? <img src={attachment.url.original} alt="" loading="lazy" /> : <Icon name="file" />}
    </Link>
  );
}
