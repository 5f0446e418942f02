import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { SignInCard } from './SignInCard';

const TOPICS = {
  'What is stored':
    'For users: name, email, phone, company, duties and the time of the last sign-in. For people who report a fault: the name and contact details that they give, and what they reported. Files that anyone attaches.',
  'What is recorded': 'Each change to a record, with who made it and when. This trail cannot be edited.',
  'Who can see it':
    'Staff see the contracts and locations where they have a duty. A supplier sees only its own orders. Super users see everything.',
  'In your browser':
    'One cookie and one token keep you signed in. Your name, roles and list filters are kept in local storage. Nothing tracks you, and no page loads anything from a third party.',
  'Questions and corrections':
    'The firm that runs this installation is responsible for its data. Ask your administrator, or the estate office.',
};

export default function PrivacyPage(): ReactElement {
  return (
    <SignInCard wide title="Privacy" footer={<Link to="/login">Back to sign-in</Link>}>
      {Object.entries(TOPICS).map(([topic, text]) => (
        <section key={topic}>
          <h2>{topic}</h2>
          <p>{text}</p>
        </section>
      ))}
    </SignInCard>
  );
}
