import { useState } from 'react';

export default function Lightbox({ photos }) {
  const [open, setOpen] = useState(null);
  const step = (by) => setOpen((open + by + photos.length) % photos.length);
  return (
    <div>
      {photos.map((photo, i) => (
        <button type="button" key={photo.src} onClick={() => setOpen(i)}>
          <img {...photo} sizes="25vw" loading="lazy" alt={`Number ${i + 1}`} />
        </button>
      ))}
      {open !== null && (
        <dialog open>
          <img {...photos[open]} sizes="100vw" alt={`Number ${open + 1}`} />
          <button type="button" onClick={() => step(-1)}>
            Previous
          </button>
          <button type="button" onClick={() => step(1)}>
            Next
          </button>
          <button type="button" onClick={() => setOpen(null)}>
            Close
          </button>
        </dialog>
      )}
    </div>
  );
}
