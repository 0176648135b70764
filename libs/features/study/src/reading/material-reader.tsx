import './material.css';

import { useGetMyMaterialQuery, useMarkMaterialReadMutation, type Enrollment } from '@dopusk/api-client/study';
import { pathTo } from '@dopusk/roles';
import { Loaded, Page } from '@dopusk/ui';
import { Button } from '@mantine/core';
import { useNavigate } from 'react-router-dom';

export const materialPath = (enrollment: Enrollment, materialId?: number) =>
  pathTo('course', enrollment) + (materialId ? `?material=${materialId}` : '');

export function MaterialReader({ enrollment, materialId }: { enrollment: Enrollment; materialId: number }) {
  const navigate = useNavigate();
  const key = { id: enrollment.edu_group_id, materialId };
  const query = useGetMyMaterialQuery(key);
  const [markRead, marking] = useMarkMaterialReadMutation();
  const { materials } = enrollment;
  const place = materials.findIndex(({ id }) => id === materialId);
  const next = materials[place + 1];

  async function goOn() {
    await markRead(key);
    await navigate(materialPath(enrollment, next?.id));
  }

  return (
    <Loaded query={query}>
      {({ title, html }) => (
        <Page
          title={title}
          description={`Тема ${place + 1} из ${materials.length}`}
          width="narrow"
          back={{ to: materialPath(enrollment), label: 'Содержание' }}
        >
          {/* The server sanitises a material before it stores it. */}
          <div className="material" dangerouslySetInnerHTML={{ __html: html }} />
          <Button size="lg" loading={marking.isLoading} onClick={() => void goOn()}>
            {next ? 'Следующая тема' : 'Закончить чтение'}
          </Button>
        </Page>
      )}
    </Loaded>
  );
}
