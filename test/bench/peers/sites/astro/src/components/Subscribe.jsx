import { useState } from 'react';

export default function Subscribe() {
  const [done, setDone] = useState(false);
  if (done) return <p>Thank you.</p>;
  const submit = (event) => {
    event.preventDefault();
    setDone(true);
  };
  return (
    <form onSubmit={submit}>
      <label>
        Email <input type="email" name="email" required />
      </label>
      <button type="submit">Subscribe</button>
    </form>
  );
}
