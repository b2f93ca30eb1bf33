
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE FUNCTION public.announce() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_TABLE_NAME = 'instances' THEN
        PERFORM pg_notify('millstone', json_build_object('beat', ARRAY[NEW.id, NEW.uptime])::text);
    ELSE
        PERFORM pg_notify('millstone', json_build_object(
            'room', json_build_array(coalesce(NEW.code, OLD.code), NEW.version))::text);
    END IF;
    RETURN NULL;
END
$$;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.instances (
    id bigint NOT NULL,
    uptime bigint NOT NULL
);

CREATE TABLE public.rooms (
    code text NOT NULL,
    version bigint NOT NULL,
    due bigint NOT NULL,
    state text NOT NULL
);

INSERT INTO public.instances VALUES (2072716879180164626, 7569);

INSERT INTO public.rooms VALUES ('6Q9DDF', 6, 603553, '{"v1":{"seats":{"white":{"held":{"key":"19e80877621160b79f53df9d2a08850f283eb2abcf4927f83527de9720f88493","connection":{"instance":2072716879180164626,"socket":0}}},"black":{"held":{"key":"ef06f79db3392f377bf3069febc60eb4931177c61462ae7a0ccd4b7425e6900e","connection":{"instance":2072716879180164626,"socket":1}}}},"table":{"game":{"rules":"morris","first":"w","turns":["d6","d2","a1"]},"seconds":600,"spent":[0,0,300],"since":3553,"ending":null},"round":0,"step":3,"proposal":null}}');

ALTER TABLE ONLY public.instances
    ADD CONSTRAINT instances_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (code);

CREATE INDEX rooms_by_due ON public.rooms USING btree (due);

CREATE TRIGGER announce AFTER INSERT OR UPDATE ON public.instances FOR EACH ROW EXECUTE FUNCTION public.announce();

CREATE TRIGGER announce AFTER INSERT OR DELETE OR UPDATE ON public.rooms FOR EACH ROW EXECUTE FUNCTION public.announce();

