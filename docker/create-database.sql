-- PostgreSQL's image runs this once, on a new volume. The database takes the cluster's Russian locale.
\getenv password POSTGRES_PASSWORD
CREATE ROLE dopusk LOGIN PASSWORD :'password';
CREATE DATABASE dopusk OWNER dopusk;

-- The image gave the superuser that same password. With none, it can connect only from inside its container.
ALTER ROLE postgres PASSWORD NULL;
