import './remarks.css';
import type { Remark } from '@precinct/shared-api/platform';
import { useProfile } from '@precinct/shared-auth';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

/** Each opens its preview in a new tab. */
export function Photos({ photos }: { photos: Remark['photos'] }): ReactNode {
  const section = useProfile().organization.is_supplier ? '/supplier-portal' : '/v2';
  if (photos.length === 0) return null;
  return (
    <div className="photos">
      {photos.map(({ id, title, content_type, url }) => (
        <Link key={id} to={`${section}/files/${id}`} target="_blank" aria-label={`Preview ${title}`}>
          {content_type.startsWith('image/') ? (
            <img src={url} alt="" loading="lazy" />
          ) : (
            <small style={{ padding: 8 }}>{title}</small>
          )}
        </Link>
      ))}
    </div>
  );
}
