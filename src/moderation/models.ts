// What the resolvers of each GraphQL type are given. `npm run generate` reads this file.
import type { AuditEntry } from '../audit/entry.ts';
import type { Subject } from '../audit/subject.ts';
import type { CachedUser } from '../users/user.ts';
import type { CaseDocument, CaseReport } from './case.ts';

export type SubjectModel = Subject;
export type SuspensionModel = CachedUser;
export type CaseModel = CaseDocument;
export type ReportModel = CaseReport;
export type AuditEntryModel = AuditEntry;
