import type { Document } from '@dopusk/api-client/documents';
import { hasRole } from '@dopusk/roles';
import { DOCUMENT_TITLES } from '@dopusk/ru';
import { useCan, useUser } from '@dopusk/shell';
import { saveFile } from '@dopusk/ui';
import { ActionIcon, Menu, Modal } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import { useState } from 'react';
import { CorrectionDialog } from './correction-dialog';
import { AnnulForm, BlankForm, DuplicateForm } from './document-forms';

const AWARDS: Document['kind'][] = ['certificate', 'qualification', 'diploma', 'worker'];

const isAward = ({ kind }: Document) => AWARDS.includes(kind);

const DIALOGS = { correct: 'Исправить', duplicate: 'Выдать дубликат', blank: 'Записать бланк', annul: 'Аннулировать' };
type Dialog = keyof typeof DIALOGS;

function useOffered(document: Document): Dialog[] {
  const isAdmin = useCan('issueDocuments');
  const isClient = hasRole(useUser(), ['client']);
  const mayIssue = isAdmin || (isClient && document.in_house);
  if (document.status === 'annulled') return [];
  const offered: Record<Dialog, boolean> = {
    correct: mayIssue && Boolean(document.edu_group_id && document.learner_id),
    duplicate: mayIssue && isAward(document),
    blank: isAdmin && isAward(document),
    annul: isAdmin && document.is_annullable,
  };
  return (Object.keys(DIALOGS) as Dialog[]).filter((name) => offered[name]);
}

export function DocumentActions({ document }: { document: Document }) {
  const [dialog, setDialog] = useState<Dialog>();
  const offered = useOffered(document);
  const { edu_group_id, learner_id, docx_url } = document;
  const name = `${DOCUMENT_TITLES[document.kind]} № ${document.number}`;
  const props = { document, close: () => setDialog(undefined) };
  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <ActionIcon variant="default" size={30} aria-label={`Действия: ${name}`}>
            <IconDots size={16} aria-hidden />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item component="a" href={document.verify_url} target="_blank">
            Проверить
          </Menu.Item>
          {docx_url && <Menu.Item onClick={() => void saveFile(docx_url)}>Скачать на бланке Word</Menu.Item>}
          {offered.map((each) => (
            <Menu.Item key={each} onClick={() => setDialog(each)}>
              {DIALOGS[each]}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      {dialog && (
        <Modal opened onClose={props.close} title={`${DIALOGS[dialog]}: ${name}`} size="lg" closeOnClickOutside={false}>
          {dialog === 'correct' && edu_group_id && learner_id && (
            <CorrectionDialog eduGroupId={edu_group_id} learnerId={learner_id} close={props.close} />
          )}
          {dialog === 'duplicate' && <DuplicateForm {...props} />}
          {dialog === 'blank' && <BlankForm {...props} />}
          {dialog === 'annul' && <AnnulForm {...props} />}
        </Modal>
      )}
    </>
  );
}
