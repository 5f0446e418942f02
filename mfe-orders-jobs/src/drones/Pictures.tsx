import { type DroneDocument, type DroneInspection, droneInspectionsApi } from '@precinct/shared-api/drones';
import { ApiFailure, useAction, useApi, useCan } from '@precinct/shared-auth';
import { formatCount, Icon, Loaded, messages, toast, useDownload } from '@precinct/shared-ui';
import { Button, Checkbox, Flex } from 'antd';
import { type ReactElement, type ReactNode, useState } from 'react';
import { DronePicture } from './DronePicture';
import { inspectionPlace } from './inspection-place';
import './drones.css';

/** Also the most that the server attaches at once. */
const PER_PAGE = 20;

interface GalleryProps {
  inspection: DroneInspection;
  pictures: DroneDocument[];
}

function Gallery({ inspection, pictures }: GalleryProps): ReactElement {
  const { id } = inspection;
  const [count, setCount] = useState(PER_PAGE);
  const [ticked, setTicked] = useState<string[]>([]);
  const [at, setAt] = useState<number>();
  const saving = useDownload(droneInspectionsApi.media);
  const attaching = useAction(droneInspectionsApi.attach);
  const can = useCan();
  const place = inspectionPlace(inspection);
  const mayAttach =
    inspection.job_id !== null &&
    can(droneInspectionsApi.attach.access, place) &&
    (can('job_list:update', place) || can('joblist_soft_fm:update', place));

  async function attach(media: string[]): Promise<void> {
    if (media.length === 0) return toast.warning(messages.noSelection);
    const result = await attaching.run({ id, media });
    if (result instanceof ApiFailure) return;
    toast.success(
      `Attached ${formatCount(result.total, ['picture', 'pictures'])} to ${inspection.job_number}`,
    );
    setTicked([]);
  }
  const attachButton = (media: string[]): ReactNode =>
    mayAttach && (
      <Button
        type="primary"
        icon={<Icon name="attach" />}
        loading={attaching.isRunning}
        onClick={() => void attach(media)}
      >
        Attach to job
      </Button>
    );

  const large = at === undefined ? undefined : pictures[at];
  if (at !== undefined && large) {
    return (
      <>
        <div className="drone-large">
          <DronePicture key={large.media} inspectionId={id} picture={large} size="large" />
        </div>
        <Flex gap={8} align="center" wrap>
          <Button autoFocus onClick={() => setAt(undefined)}>
            All pictures
          </Button>
          <Button
            aria-label="Previous picture"
            icon={<Icon name="previous" />}
            disabled={at === 0}
            onClick={() => setAt(at - 1)}
          />
          <Button
            aria-label="Next picture"
            icon={<Icon name="next" />}
            disabled={at === pictures.length - 1}
            onClick={() => setAt(at + 1)}
          />
          <span className="soft" style={{ flex: 1 }}>
            {large.name} of {pictures.length}
          </span>
          <Button
            icon={<Icon name="download" />}
            loading={saving.isRunning}
            onClick={() => void saving.run({ id, media: large.media, size: 'original' })}
          >
            Download
          </Button>
          {attachButton([large.media])}
        </Flex>
      </>
    );
  }

  return (
    <>
      <ul className="drone-thumbnails">
        {pictures.slice(0, count).map((picture, index) => {
          const { name, media } = picture;
          const isTicked = ticked.includes(media);
          return (
            <li key={media}>
              <button type="button" aria-label={`Open ${name}`} onClick={() => setAt(index)}>
                <DronePicture inspectionId={id} picture={picture} size="thumb" />
              </button>
              {mayAttach ? (
                <Checkbox
                  checked={isTicked}
                  disabled={!isTicked && ticked.length >= PER_PAGE}
                  onChange={() =>
                    setTicked(isTicked ? ticked.filter((one) => one !== media) : [...ticked, media])
                  }
                >
                  {name}
                </Checkbox>
              ) : (
                name
              )}
            </li>
          );
        })}
      </ul>
      <Flex gap={8} justify="flex-end">
        {count < pictures.length && <Button onClick={() => setCount(count + PER_PAGE)}>Show more</Button>}
        {attachButton(ticked)}
      </Flex>
    </>
  );
}

export function Pictures({ inspection }: { inspection: DroneInspection }): ReactElement {
  return (
    <Loaded query={useApi(droneInspectionsApi.documents, { id: inspection.id }, { quiet: true })}>
      {({ items }) =>
        items.length === 0 ? (
          <p className="soft">Garuda has no pictures of it yet.</p>
        ) : (
          <Gallery inspection={inspection} pictures={items} />
        )
      }
    </Loaded>
  );
}
