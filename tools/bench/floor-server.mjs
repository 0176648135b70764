// The least that Nest and PostgreSQL cost on this machine: a bare route that commits one row.
import { Controller, Module, Post } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
await pool.query('CREATE TABLE IF NOT EXISTS floor_rows (id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY, value int)');

class FloorController {
  async commit() {
    await pool.query('INSERT INTO floor_rows (value) VALUES ($1)', [1]);
  }
}
const { prototype } = FloorController;
Post('api/v1/floor')(prototype, 'commit', Object.getOwnPropertyDescriptor(prototype, 'commit'));
Controller()(FloorController);

class FloorModule {}
Module({ controllers: [FloorController] })(FloorModule);

const app = await NestFactory.create(FloorModule, { logger: false });
await app.listen(process.env.PORT, '127.0.0.1');
process.on('disconnect', () => process.exit());
console.log('floor started');
