// It has no exports, and sets the global `connect`.
import 'amazon-connect-streams';

export {};
