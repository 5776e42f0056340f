import * as z from 'zod';
import { sendPdf } from '../../../../runtime/server/billing/pdf.ts';
import { ENTRIES } from '../../../../runtime/server/store/accounts.ts';
import { parsed, type Route, route } from '../http/route.ts';
import { Refused } from '../refused.ts';

export const paperRoutes: Route[] = [
  route('GET /api/paper', 'owner', async ({ admin, request, response }) => {
    const { id } = parsed(z.object({ id: z.string().regex(/^[\w-]{1,100}$/) }), request.query);
    const entry = await admin.submissions.use(({ store }) => store.documents.get(ENTRIES, id));
    if (!entry) throw new Refused(404, 'There is no such invoice, credit note or receipt.');
    await sendPdf(response, entry);
  }),
];
